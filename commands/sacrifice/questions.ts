import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, besideNames, denies, either, examplesOf, firstOf, not, oneOf } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { heardAltar } from "../../src/command/options/altar.ts";
import { heardAge } from "../../src/command/options/corpse.ts";
import * as hero from "../../src/command/options/hero.ts";
import { offerings } from "../../src/mechanics/sacrifice/games.ts";
import type { SacrificeStatus } from "../../src/mechanics/sacrifice/rules.ts";
import { giftedRole } from "./scene.ts";

const OFFERING = /\bsac(s|c?ed|c?ing|k(ed|ing)|r[ia]f\w*)?\b|\boffer(ed|ing)?\b(?!.*\b(me|zorkmids?|zm|gold)\b)/;

const CLASS_WORD = /\b(amulet|ring|wand|potion|scroll|spellbook|weapon|armou?r|gem|gold)s?\b/;

const HOPED_FOR = /\b(of|for|get|getting|receive|gifted|give me|given) (the )?<artifact>/;
const APPEASING = /^(?!.*\bpray)(?=.*\bgod\b).*\b(mollif|appease|calm|god is angry|angry god)/;

/** A second gift comes after one. */
const giftsBefore: Listener = ({ rest }) => {
  const wanted =
    /\b(?:for|of|is|get|getting|until|till|before) (?:an?|my|the) (second|third|fourth) (?:gift|artifact)/.exec(
      rest,
    )?.[1];
  if (/\banother (gift|artifact)/.test(rest)) return 1;
  return wanted === undefined ? undefined : ["second", "third", "fourth"].indexOf(wanted) + 1;
};

const heardGifts = firstOf((heard) => hero.gifts.spec.listener?.(heard), giftsBefore);

/** One that may have been a gift changes the odds, so it is taken only with a count of gifts. */
const owned: Listener = (heard) => {
  const { rest, artifacts } = heard;
  const isHad = /\b(have|got|received|gave me) (the )?<artifact>/.test(rest) && !HOPED_FOR.test(rest);
  const isCounted = heardGifts(heard) !== undefined || artifacts.every(({ row }) => !row.gift);
  return isHad && isCounted ? artifacts.map(({ row }) => row.name).join(",") : undefined;
};

/** What is said alike of one offering and of many. */
export const offeringListeners = {
  gifts: heardGifts,
  role: (heard) => heard.role ?? giftedRole(heard),
} satisfies Asked["hears"];

const knows = ({ game }: Mentions, word: SacrificeStatus): boolean =>
  offerings.entry(game)?.rules.ownStatus.includes(word) ?? false;

const wieldsForDirge = (heard: Mentions): boolean =>
  knows(heard, "long-sword") && /\b(with|wielding) (an?|my) long sword/.test(heard.text);

const asksOfCracking = (heard: Mentions): boolean =>
  /\baltars? (\S+ )?cracks?\b|\bcracks? (\S+ )?altar/.test(heard.rest) && knows(heard, "cracked");

const heardAbout = firstOf(
  ({ rest, artifacts }) => (HOPED_FOR.test(rest) && artifacts.length === 1 ? artifacts[0]?.row.name : undefined),
  oneOf({
    minion: /\b(get|for|of|send me) (an? )?(tame |pet )?minion/,
    timeout: ({ rest }) => /\b(lower|reduce|cut|shorten|take)s? .*timeout/.test(rest) && !/timeout\D{0,8}\d/.test(rest),
  }),
);

/** The temple's priest is no corpse, and his temper is not the god's. */
const PRIESTS_TEMPER =
  /\b(priest(ess)?|cleric) (\S+ ){0,2}(angry|mad|hostile|mind)\b|\banger (the|his|her|its) (\S+ )?priest/;

/** How an offering is made, which no odds answer. */
const ASKS_THE_RITE =
  /\b(needs?|has|have) to (be on|drop|stand|lie|put|carry|hold|pick)\b|\b(inventory|pack|floor|ground|wisdom|blind(fold(ed)?)?)\b/;

export const asked: Asked = {
  examples: examplesOf(`
    what happens if I sacrifice a <monster>
    can I sacrifice a <monster>
    is it safe to offer a <monster> corpse
    should I sacrifice this <monster> as a lawful <race> <role>
    sacrifice difficulty 10 as a chaotic
    what does offering something of difficulty 5 do
    chance of a gift from a <monster> corpse
    odds of an artifact gift from a sacrifice
    what is the first sacrifice gift for a <role>
    which gift does a <role> get
    gift chance with luck 3 at level 8
    chance of a second gift with 1 gift and 3 artifacts
    how much luck do I get from sacrificing a <monster>
    can I offer a unicorn on my altar
    sacrificing a cross-aligned unicorn
    what if I sacrifice my dead pet
    what happens if I sacrifice my own race
    chance to convert an altar
    odds of converting a chaotic altar at level 7
    sacrificing a <monster> on a neutral altar
    will a <monster> mollify my angry god
    my god's anger is 2, will a <monster> calm him down
    my god is angry, is a <monster> enough to fix it
    will offering a <monster> reduce my prayer timeout of 400
    can I offer a <monster> corpse that is 60 turns old
    sacrifice at Moloch's altar in Gehennom
    can I get a gift from a <monster> on a cracked altar
    <monster> on the altar
    offering a <monster> with bare hands and no gloves
    offering a <monster> while blind in a temple
    odds of <artifact> from one offering
    can a lawful get <artifact> by sacrifice
    can I get a minion from sacrificing
    how much does a sacrifice lower my prayer timeout
    can an altar crack
    does sacrificing a <monster> summon a demon
  `),
  needs: [
    either(OFFERING, APPEASING, /\bgifts?\b|convert\w* .*altar|altar conversion|<monster>.* altar/, asksOfCracking),
    not(PRIESTS_TEMPER),
    either(/<monster>|difficulty|\d/, not(ASKS_THE_RITE)),
    either(
      /<monster>|difficulty|unicorn|\bpet\b|\bcat\b|corpse|own race/,
      /chance|odds|likely|what happens|(should|can) i .*altar/,
      /\bgift\b.*<role>|<role>.*\bgift\b/,
      heardAbout,
      asksOfCracking,
    ),
    either(
      wieldsForDirge,
      ({ items, rest }) =>
        items.every(({ row }) => row.class === "food" || /luck|gloves|statue|figurine/.test(row.name)) &&
        !CLASS_WORD.test(rest),
    ),
  ],
  hears: {
    ...offeringListeners,
    about: heardAbout,
    anger: firstOf(
      (heard) => hero.anger.spec.listener?.(heard),
      ({ rest }) => (APPEASING.test(rest) ? 1 : undefined),
    ),
    artifacts: firstOf((heard) => hero.artifacts.spec.listener?.(heard), owned),
    altar: heardAltar,
    place: oneOf({
      gehennom: besideNames(/gehennom|\bhell\b|\bvalley\b/),
      astral: besideNames(/astral|high altar/),
      sanctum: /sanctum/,
    }),
    age: heardAge,
    status: allOf({
      pet: /\b(pet|tame)\b(?! minion)|\bmy (dead )?(<monster>(?! corpse| character)|cat)/,
      blind: /\bblind/,
      hallucinating: /hallu|tripping/,
      "bare-handed": either(/bare.?hand/, denies(/gloves/)),
      priest: /\btemple\b/,
      cracked: /\b(cracked|fractured)\b/,
      "long-sword": wieldsForDirge,
      abused: /\babused?\b/,
      weaponless: /\bweaponless\b/,
      "quest-done": /\b(finished|completed) (the|my) quest\b/,
    }),
  },
  verdict: {
    ignores:
      "half partly eaten human coaligned co-aligned luckstone blessed uncursed cursed alignment record anger fresh kill die cat tame gloves hallucinating astral sanctum hell valley max cracked fractured abused weaponless sitting rotten",
  },
};
