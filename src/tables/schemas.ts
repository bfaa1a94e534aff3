// The shape of every file in data/games, from which rows.ts takes its types. Only the tests load this.
import * as z from "zod";

const word = z.string().min(1);
const words = z.array(word).readonly();
const some = z.array(word).min(1).readonly();
const int = z.int();
const yesNo = z.boolean();
const dice = z.string().regex(/^\d+(d\d+)?([+-]\d+(d\d+)?)*$/);
const range = z.tuple([int, int]).readonly();
const by = <Value extends z.ZodType>(value: Value) => z.record(word, value).readonly();
const sizes = <Value extends z.ZodType>(value: Value) => z.strictObject({ small: value, large: value });

/** The required fields, then the optional ones. */
export const row = <Required extends z.ZodRawShape, Optional extends z.ZodRawShape>(
  required: Required,
  optional: Optional,
) => z.strictObject(optional).partial().extend(required).readonly();

export const attack = row({ how: word, effect: word }, { dice, minLevel: int, minInsight: int });

export const monster = row(
  {
    ...{ name: word, symbol: z.string().length(1), color: word, level: int, speed: int, ac: int, mr: int },
    ...{ alignment: int, attacks: z.array(attack).readonly(), weight: int, nutrition: int, frequency: int },
    ...{ generates: words, corpse: yesNo, genocidable: yesNo, traits: words },
    size: z.enum(["tiny", "small", "medium", "large", "huge", "gigantic"]),
  },
  {
    ...{ aliases: some, form: word, difficulty: int, resists: some, conveys: some, group: some },
    ...{ corpseAs: word, corpseForm: word, experience: int, enchantmentToHit: int, hitsAsEnchantment: int },
  },
);

export const item = row(
  {
    name: word,
    class: word,
    shuffled: yesNo,
    price: int,
    weight: int,
    magical: yesNo,
    frequency: int,
    probability: z.number(),
  },
  {
    ...{ appearance: word, shuffleGroup: word, material: word, slot: word, ac: int, magicCancellation: int },
    ...{ damageReduction: int, nutrition: int, spellLevel: int, school: word, skill: word, hands: int, toHit: int },
    ...{
      kind: word,
      damage: sizes(dice).partial(),
      damageBothBlades: sizes(dice),
      damageRange: sizes(range).partial(),
    },
  },
);

export const appearancePool = row({ group: word, appearances: some }, {});

export const artifact = row(
  { name: word, base: word, cost: int, alignment: word, gift: yesNo, quest: yesNo },
  {
    ...{ role: word, race: word, giftValue: int, attack: word, toHitBonus: dice, damageBonus: dice },
    ...{ damageMultiplier: z.number(), baneOf: some, wielded: some, carried: some, invoke: word, traits: some },
  },
);

const exception = row(
  {},
  { race: word, alignment: word, gender: word, gods: by(word), questArtifact: word, maxSkills: by(word) },
);

export const role = row(
  {
    kind: z.literal("role"),
    name: word,
    races: by(some),
    alignments: some,
    genders: some,
    questArtifact: word,
    maxSkills: by(word),
  },
  { aliases: some, gods: by(word), borrowsGods: yesNo, variableSkills: some, exceptions: z.array(exception) },
);

export const race = row(
  { kind: z.literal("race"), name: word, adjective: word, alignments: some, maxIntelligence: int },
  { kin: word, hates: some, maxIntelligenceByRole: by(int) },
);

export const gift = row(
  { name: word, alignment: word, neverGivenTo: words },
  {
    ...{ role: word, giftValue: int, sameSkillAs: words, maxSkill: by(word), weight: by(int) },
    ...{ neverGivenToRoles: words, takesAlignmentOf: words, alsoBarred: z.array(row({ role: word, race: word }, {})) },
  },
);

export const wishLists = row(
  {
    ...{ stacks: words, sureUpTo20: words, sureUpTo7: words, naturalCount: by(words), enchantable: words },
    ...{ charges: by(range), substitutes: by(word), refused: words, misread: words, neverGranted: words },
  },
  { irregular: words, seldomPositive: words },
);

const monsterKeys = z.array(row({ name: word }, { form: word })).readonly();

export const fearless = row(
  { ignoresElbereth: monsterKeys, ignoresScareMonster: monsterKeys, sometimesIgnoresScareMonster: monsterKeys },
  {},
);

export const properties = row({ worn: by(some), innate: by(by(int)) }, {});

export const ranks = by(some);

/** `of` holds names, classes, shuffle groups or traits. */
const caveats = z.array(row({ of: some, text: word }, {})).readonly();

export const about = row(
  { id: word, title: word, version: word, repository: word, commit: word },
  {
    ...{ itemsVary: yesNo, invisible: some, weightUnit: word, trueLevels: yesNo, resistsMeansImmune: yesNo },
    ...{ halfConveyed: some, notByFrequency: some, spellLevels: by(word), resistWords: by(word), passiveDice: word },
    itemsRedesigned: yesNo,
    caveats: row({}, { monsters: caveats, items: caveats, artifacts: caveats }),
  },
);
