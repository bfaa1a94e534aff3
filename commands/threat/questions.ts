import type { Asked, Condition, Listener } from "../../src/ask/listen.ts";
import {
  allOf,
  besideNames,
  either,
  examplesOf,
  firstOf,
  not,
  nothing,
  number,
  numberBy,
} from "../../src/ask/listen.ts";
import type { Token } from "../../src/ask/scanner.ts";
import { AGGRAVATE } from "../../src/command/options/aggravate.ts";
import { defenderOptions } from "../../src/command/options/defender.ts";
import { derive } from "../../src/hero/derive.ts";
import { gearOf } from "../../src/hero/gear.ts";
import { FOE_WORDS, isMaximum, levelListeners, WIELDING, weaponAfter, yourHp } from "../attack/foe-listeners.ts";

const having =
  (pattern: RegExp): Condition =>
  ({ text, denied }) =>
    pattern.test(text) && !pattern.test(denied);

const resisting = (word: string): Condition =>
  having(
    new RegExp(
      `\\b(?:${word})[ -]res(?:istan\\w+)?\\b|\\b(?:i resist|(?:i'?m|i am) (?:immune|resistant) to) (?:${word})\\b`,
    ),
  );

const ac = numberBy("ac|armou?r class");

/** Of what is worn, only a cloak is named for its magic cancellation. */
const mcOfCloak: Listener = ({ items, game }) => {
  const cloak = items.find(({ row }) => row.slot === "cloak");
  return cloak && derive({ wearing: [gearOf(cloak.row, game.tables)] }, game).mc;
};

export const heardMc = firstOf(defenderOptions.mc.spec.listener ?? nothing, mcOfCloak);

/** Displacement and invisibility change a monster's aim as well, so those cloaks are left over. */
export const isPlainCloak = (token: Token): boolean =>
  token.kind === "item" && token.row.slot === "cloak" && !/displacement|invisibility|smock/.test(token.text);

/** Something about the hero, or the odds, which the monster's own card cannot answer. */
const IS_PERSONAL = either(
  (heard) => ac(heard) !== undefined,
  /\bmy (int|intelligence|hp|health)\b/,
  /\b(ac|mc|hp|armou?r class|cancell?ation)( is| of| at)? ?[+-]?\d|\d (hp|ac|hit ?points)\b|\d turns?\b/,
  /\b(chances?|odds|likely|probability|how often)\b.*\b(me|i)\b/,
  /\b(dangerous|damage|hurt|bad)\b.* (to|for) me\b/,
  /\b(one|a|per|each|single|this|next) round\b|one[- ]shot|\bthreat\b/,
);

export const asked: Asked = {
  examples: examplesOf(`
    how hard does a <monster> hit me at AC 0
    how much damage will a <monster> do to me at AC 3
    how much damage do I take from a <monster> in one round
    can a <monster> kill me in one round at 30 hp
    can a <monster> one-shot me
    chance that a <monster> kills me this round
    what are the odds a <monster> hits me at AC -5
    how often does a <monster> hit me with AC -20
    chance that a <monster> poisons me with MC 1
    chance a <monster> drains a level with magic cancellation 3
    a <monster> is next to me and I have 20 hp, what is the chance I die
    how likely is a <monster> to stone me when it attacks
    chance that a <monster> paralyzes me
    odds that a <monster> grabs and drowns me in 3 turns
    will I survive 5 turns next to a <monster>
    damage from a <monster> if I stand there doing nothing for 3 turns
    I am paralyzed for 10 turns next to a <monster>, do I survive
    my armor class is 2, how badly can a <monster> maul me
    <monster> adjacent and my int is 7, how dangerous is it
    worst case damage from a <monster> per round
    average damage a round from a <monster> at AC -10
    how big a threat is a <monster> at AC 5 and 40 hp
    chance a <monster> eats my brain with a helmet on
    how likely am I to get slimed by a <monster> with MC 2
  `),
  needs: [
    /<monster>/,
    IS_PERSONAL,
    not(/\b(i|to|my \S+) (hit|kill|beat|win|fight|eat|offer|sacrifice|pray|throw|fire|shoot) (?!me\b)|corpse|\btin\b/),
    not(/\b(beat|win against|take on) (an? |the )?<monster>/),
  ],
  hears: {
    ac,
    hp: yourHp,
    turns: number(/(\d+) turns?\b/),
    mc: heardMc,
    ...levelListeners,
    "monster-weapon": weaponAfter(`${WIELDING}|with`),
    "monster-status": allOf({
      fast: /\b(fast|hasted) <monster>/,
      slow: /\bslow(ed)? <monster>/,
      cancelled: /\bcancell?ed\b/,
      "in-water": besideNames(/\b(in|from) (the |a )?(water|pool|moat)|drown/),
    }),
    dexterity: numberBy("dex|dexterity"),
    constitution: numberBy("con|constitution"),
    skill: nothing,
    status: allOf({
      ...Object.fromEntries(
        ["fire", "cold", "shock", "sleep", "poison", "acid", "drain", "sickness"].map((word) => [
          word,
          resisting(word),
        ]),
      ),
      petrification: resisting("ston(?:e|ing)|petrification"),
      "magic-resistance": having(/\bmr\b|magic resist/),
      "free-action": having(/free action/),
      "half-physical": having(/half phys/),
      unchanging: having(/unchanging/),
      "slow-digestion": having(/slow digestion/),
      breathless: having(/breathless|magical breathing/),
      invisible: having(/\b(am|'?m|while|when) invisible/),
      helpless: having(/\b(am|'?m|while|when) (paraly[sz]ed|asleep|helpless|frozen|sleeping)/),
      helmet: having(/\bhelm/),
      boots: having(/(?<!low )\bboots/),
      oilskin: having(/oilskin/),
      "new-moon": having(/new moon/),
      midnight: having(/midnight/),
      aggravate: AGGRAVATE,
    }),
  },
  verdict: {
    ignores: `${FOE_WORDS} wearing poison poisons poisoned stone stones stoned drain drains slime slimed brain paralyze paralyzes grab grabs drown drowns hit hits damage die survive nothing wielding wields armed sitting resist immune`,
    ignoresToken: (token, before) => isPlainCloak(token) || isMaximum(token, before),
  },
};
