import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, isDoneByAnother, not, number } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { AGGRAVATE } from "../../src/command/options/aggravate.ts";
import { FOE_WORDS, isHerosFigure } from "../attack/foe-listeners.ts";
import { combatListeners } from "../attack/questions.ts";

const THROWS =
  "throw\\w*|threw|chuck\\w*|toss\\w*|hurl\\w*|shoot\\w*|fired|firing|slinging|lob(?:s|bing)?|fling\\w*|yeet\\w*|plink\\w*|pelt\\w*";
/** "Fire" and "shot" alone are as often the element and a one-shot kill. */
const LOOSED = new RegExp(
  `\\b(${THROWS}|volleys?|multishot|shots)\\b|\\bfires? (?:(?:my|an?|the|some|[+-]?\\d+|poisoned|blessed) )*<item>`,
);

const SQUARES_OFF = /(\d+) (?:squares?|tiles?|spaces?|steps?|away)\b/;

const missile: Listener = ({ items }: Mentions) =>
  items.find(({ row }) => row.skill && row.damage && row.kind !== "launcher" && !/ spells$/.test(row.skill))?.phrase;

/** A lance also strikes from two squares off, but is not thrown. */
const flies = ({ items }: Mentions): boolean =>
  items.some(({ row }) => row.kind === "ammunition" || /^(dart|shuriken|dagger)$/.test(row.skill ?? ""));

const launcher: Listener = ({ items, artifacts, game }) =>
  (
    artifacts.find(({ row }) => game.tables.item(row.base).kind === "launcher") ??
    items.find(({ row }) => row.kind === "launcher")
  )?.phrase;

export const asked: Asked = {
  examples: examplesOf(`
    how much damage does a volley of <item> do to a <monster>
    throwing <item> at a <monster>, how much damage per volley
    chance to hit a <monster> with a thrown <item>
    chance to hit a <monster> with a thrown <item> from 4 squares away
    will my thrown <item> hit the <monster>
    do my <item> hit a <monster> from 3 squares away
    the <monster> is asleep, will my thrown <item> hit it
    odds I kill a <monster> in one volley of <item>
    <role> chucking <item> at a <monster>, odds that I kill it
    how many volleys of <item> to kill a <monster>
    how many <item> do I shoot at a <monster> with my <item>
    shooting <item> from a <item> at a <monster>
    firing <item> at a <monster> with expert skill
    can I kill a <monster> by throwing <item>
    can I shoot a <monster> dead with <item> before it reaches me
    <race> <role> shooting <item> at a <monster>, how many shots
    damage of poisoned <item> fired at a <monster>
    to-hit for <item> thrown at a <monster> at level 8 with dex 16
    I toss <item> at an adjacent <monster>, do they hit
    multishot damage with <item> against a <monster> when skilled
    lobbing <item> at a <monster> from 3 tiles off, chance to hit
    flinging <item> at a <monster> 5 squares away, how many volleys
    slinging <item> at a <monster> with my <item>
    shoot <item> from <artifact> at a <monster>
    average damage hurling a <item> at a sleeping <monster>
  `),
  needs: [
    (heard) => LOOSED.test(heard.rest) || launcher(heard) || (SQUARES_OFF.test(heard.rest) && flies(heard)),
    missile,
    ({ monsters }) => monsters.length,
    not(either(isDoneByAnother(THROWS), /\bat (me|you)\b/)),
  ],
  hears: {
    ...combatListeners,
    missile,
    weapon: launcher,
    distance: firstOf(number(SQUARES_OFF, /\b(?:distance|range)(?: of| is)? (\d+)/), ({ rest }) =>
      /\b(adjacent|next to|point.?blank)\b/.test(rest) ? 1 : undefined,
    ),
    status: allOf({
      "gauntlets-of-power": /gauntlets of power|\bgop\b/,
      "gauntlets-of-fumbling": /of fumbling/,
      aggravate: AGGRAVATE,
    }),
  },
  verdict: {
    ignores: `${FOE_WORDS} squares tiles away distance range skill her him sitting lob lobbing fling flinging yeet yeeting plink plinking pelt pelting snoozing napping dozing`,
    ignoresToken: isHerosFigure,
  },
};
