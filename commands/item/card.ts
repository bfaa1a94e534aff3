import type { Context } from "../../src/command/define.ts";
import { formatLine } from "../../src/command/line.ts";
import type { Game } from "../../src/games/games.ts";
import { isReadWhole } from "../../src/knowledge/knowledge.ts";
import { present, unique } from "../../src/lists.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import { whyUnpriced } from "../../src/mechanics/price/price.ts";
import { lookOf, looksIn } from "../../src/names/appearances.ts";
import { monsterName } from "../../src/names/things.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import { fieldSentence, fieldsOf, ROOM_FOR_A_LOOK_UP, shown } from "../../src/reply/fields.ts";
import { lineText, PLAIN } from "../../src/reply/layout.ts";
import { decimal, percent, span } from "../../src/reply/numbers.ts";
import { tableMean } from "../../src/tables/dice.ts";
import { caveatsOn, weightText } from "../../src/tables/meanings.ts";
import type { BySize, Item, Monster } from "../../src/tables/rows.ts";
import { capitalized, firstFew, grouped, signed } from "../../src/words.ts";
import { isPart, knownPart, partSentence } from "./known.ts";

export const bySize = ({ small, large }: BySize<string>): string =>
  small === large ? small : `${small} against small, ${large} against large`;

const withAverage = (dice: string): string => (dice.includes("d") ? `${dice} (${decimal(tableMean(dice))})` : dice);

export function damageText({ damage, damageRange }: Item): string | undefined {
  const against = (size: "small" | "large"): string | undefined => {
    const [dice, range] = [damage?.[size], damageRange?.[size]];
    return dice ? withAverage(dice) : range && span(...range);
  };
  const [small, large] = [against("small"), against("large")];
  return small && large && bySize({ small, large });
}

/** A shuffled item's own entry in the table says nothing about it, so it is never shown. */
function lookText(item: Item, { tables }: Game): string | undefined {
  if (item.shuffled) return "shuffled in each game";
  const look = lookOf(item);
  if (!look) return undefined;
  const twins = (looksIn(tables).get(look)?.items ?? []).filter((other) => other !== item);
  const names = twins.map(({ name }) => name);
  return names.length ? `${look}, like ${firstFew(names, 3)}` : look;
}

function foundText({ name, class: kind, frequency }: Item, { tables }: Game): string | undefined {
  if (tables.about().notByFrequency?.includes(kind)) return undefined;
  return frequency ? `${percent(tables.shareOf(name))} of its class` : "never at random";
}

export const hasMonster = ({ name }: Item): boolean => /^(corpse|tin|egg|statue|figurine)$/.test(name);

/** A corpse weighs and feeds as its monster does (mkobj.c weight). */
export const ofMonster = (item: Item, { weight, nutrition }: Monster): Item =>
  item.name === "corpse" ? { ...item, weight, nutrition } : item;

export const LABELS = {
  weight: "Weight",
  price: "Price",
  damage: "Damage",
  armor: "Armor",
  material: "Material",
  nutrition: "Nutrition",
  appearance: "Unidentified",
  spell: "Spell",
} as const;

export const SUBJECTS = [
  ...(Object.keys(LABELS) as (keyof typeof LABELS)[]),
  ...(["blessed", "cursed", "confused", "danger", "tell"] as const),
];

/** spell.c spelleffects, in the core games. */
const ENERGY_PER_LEVEL = 5;

export function itemCard(
  item: Item,
  { game, caveat }: Context,
  monster?: Monster,
  about?: (typeof SUBJECTS)[number],
): Card {
  const { name, price, weight, toHit, hands, skill, kind, slot, ac, magicCancellation, damageReduction, spellLevel } =
    item;
  const artifacts = game.tables.artifacts().filter(({ base }) => base === name);
  const { spellLevels } = game.tables.about();
  const fields = fieldsOf({
    Class: item.class,
    Price: `${grouped(price)} zm`,
    Weight: weightText(weight, game.tables),
    Unidentified: lookText(item, game),
    Damage: damageText(item),
    "Both blades": item.damageBothBlades && bySize(item.damageBothBlades),
    Weapon: present([
      skill && `${skill} skill`,
      kind,
      hands === 2 && "two-handed",
      toHit && `${signed(toHit)} to hit`,
    ]).join(", "),
    Armor: present([
      slot,
      ac !== undefined && `AC ${ac}`,
      magicCancellation && `MC ${magicCancellation}`,
      damageReduction && `DR ${damageReduction}`,
    ]).join(", "),
    Nutrition: item.nutrition || undefined,
    Spell: present([
      spellLevel !== undefined && (spellLevels?.[spellLevel] ?? `level ${spellLevel}`),
      item.school,
      spellLevel && isReadWhole(game) && `${ENERGY_PER_LEVEL * spellLevel} energy`,
    ]).join(", "),
    Material: item.material,
    Magical: item.magical && "yes",
    Found: foundText(item, game),
    Artifacts: firstFew(
      artifacts.map((artifact) => artifact.name),
      5,
    ),
  });
  const byMonster = name === "statue" || (name === "corpse" && !monster);
  const priced = prices.has(game) && !whyUnpriced(item, false);
  const figures = `${capitalized(item.class)}, ${grouped(price)} zm, ${byMonster ? "weight by its monster" : `weight ${weightText(weight, game.tables)}`}`;
  const known = knownPart(name, game, about && !isPart(about));
  const text = (label: string): string | undefined => fields.find((field) => field.label === label)?.text;
  const first = ["Spell", "Damage", "Armor"].filter(text).map((label) => fieldSentence(fields, label));
  const asked = isPart(about)
    ? known && partSentence(known, about)
    : about && !(about === "weight" && byMonster) && fieldSentence(fields, LABELS[about]);
  if (isPart(about) && !asked) caveat(`Pythia knows nothing more about it under "${about}".`);
  const [lead = figures, ...lines] = unique(present<Line>([asked, known?.entry.does, ...first, `${figures}.`]));
  const rest = known?.lines.filter((line) => lineText(line, PLAIN) !== asked) ?? [];
  return {
    title: capitalized(monster ? `${name} of ${monster.name}` : name),
    tone: known?.entry.risky ? "risky" : "plain",
    room: ROOM_FOR_A_LOOK_UP,
    preface: known?.preface,
    source: known?.source,
    lead: lineText(lead, PLAIN),
    gist: asked ? [asked] : undefined,
    assuming: caveatsOn("items", item, game.tables).join(" ") || undefined,
    further: [...(asked ? present([known?.entry.does]) : first), ...(known?.further ?? [])].filter(
      (line) => line !== lead,
    ),
    lines: [
      ...rest.slice(0, Number(Boolean(known?.entry.danger))),
      ...lines,
      ...rest.slice(Number(Boolean(known?.entry.danger))),
      ...shown(fields, ["Class", "Price", "Weight", "Spell", "Damage", "Armor"]),
    ],
    fields,
    subject: { item },
    followUps: present([
      priced && { label: "Shop price", line: formatLine("price quote", { item: name, game: game.id }) },
      monster && { label: "The monster", line: formatLine("monster", { name: monsterName(monster), game: game.id }) },
    ]),
    facts: item,
    wiki: name,
  };
}
