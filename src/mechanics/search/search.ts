// Searching next to one hidden thing: detect.c dosearch0, and its call each turn in allmain.c.

import { type Fortune, totalLuck } from "../../hero/derive.ts";
import { persist } from "../../odds/chain.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Rule } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Outcome } from "../../odds/outcome.ts";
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
  return looksTwice(searcher) ? look.within(2) : look;
}

/** The fewest searches that reach this share, such as 0.9. */
export const searchesFor = (each: Chance, share: number): number =>
  Math.max(1, Math.ceil(Math.log(1 - share) / Math.log(each.opposite.toNumber())));

export function search(searcher: Searcher, rules: SearchRules): Rule<Search> {
  const ends = persist(Odds.yesOrNo(findChance(searcher, rules)), "no", searcher.searches);
  const line = rules.says[searcher.target];
  return (dice) => {
    const [found, searches] = dice.pick(ends);
    return { says: line && found === "yes" ? [line.text] : [], values: { found, searches } };
  };
}
