// Searching next to one hidden thing: detect.c dosearch0, and its call each turn in allmain.c.

import { type Fortune, totalLuck } from "../../hero/derive.ts";
import { repeat } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { type RandomRules, rnl } from "../random/random.ts";
import { type Message, message } from "../shared/message.ts";

export const TARGETS = ["door", "corridor", "trap"] as const;
export const SEARCH_STATUS = ["lenses", "searching", "blind"] as const;

export const SEARCH_MESSAGES = {
  door: message("You find a hidden door.", "Searching turned up a secret door next to you. It may be locked."),
  corridor: message("You find a hidden passage.", "Searching turned up a secret corridor next to you."),
} as const satisfies Record<string, Message>;

export interface SearchRules {
  readonly random: RandomRules;
  /** A find that has no line here only shows on the map, or is named by its kind. */
  readonly says: Readonly<Partial<Record<Searcher["target"], Message>>>;
}

export interface Searcher extends Fortune {
  readonly target: (typeof TARGETS)[number];
  readonly searches: number;
  /** Its enchantment, if it is wielded. */
  readonly excalibur?: number;
  readonly status: ReadonlySet<(typeof SEARCH_STATUS)[number]>;
}

export type Search = Outcome<{ readonly found: "yes" | "no"; readonly searches: number }>;

const MOST_BONUS = 5;

export const bonusOf = ({ excalibur = 0, status }: Searcher): number =>
  Math.min(MOST_BONUS, excalibur + (status.has("lenses") && !status.has("blind") ? 2 : 0));

export const looksTwice = ({ excalibur, status }: Searcher): boolean =>
  excalibur !== undefined || status.has("searching");

/** The chance that one search, with the turn that it takes, finds the thing. */
export function findChance(searcher: Searcher, { random }: SearchRules): Chance {
  const sides = searcher.target === "trap" ? 8 : 7 - bonusOf(searcher);
  const look = rnl(sides, totalLuck(searcher), random)
    .odds()
    .chance((face) => face === 0)
    .reduced();
  return looksTwice(searcher) ? look.opposite.times(look.opposite).opposite : look;
}

export function foundWithin({ ways, outOf }: Chance, searches: number): Chance {
  return new Chance((outOf - ways) ** BigInt(searches), outOf ** BigInt(searches)).opposite;
}

/** The fewest searches that reach this share, such as 0.9. */
export const searchesFor = (each: Chance, share: number): number =>
  Math.max(1, Math.ceil(Math.log(1 - share) / Math.log(each.opposite.toNumber())));

function outcomeOf(found: boolean, searches: number, { target }: Searcher, { says }: SearchRules): Search {
  const line = found && says[target];
  return { says: line ? [line.text] : [], values: { found: yesNo(found), searches } };
}

export function search(searcher: Searcher, rules: SearchRules, dice: Dice): Search {
  const each = findChance(searcher, rules);
  for (let made = 1; made <= searcher.searches; made++)
    if (dice.happens(each)) return outcomeOf(true, made, searcher, rules);
  return outcomeOf(false, searcher.searches, searcher, rules);
}

/** The odds of `search`, without walking each run of misses afresh. */
export function searchOdds(searcher: Searcher, rules: SearchRules): Odds<Search> {
  const once = explore((dice) => dice.happens(findChance(searcher, rules)));
  const ends = repeat({ start: false, step: () => once, keyOf: String, isOver: Boolean }, searcher.searches);
  return ends.map(([found, made]) => outcomeOf(found, made, searcher, rules));
}
