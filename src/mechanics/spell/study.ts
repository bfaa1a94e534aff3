// spell.c study_book and learn: how long a book takes.
import { at } from "../../lists.ts";
import { Amount } from "../../odds/amount.ts";
import { Odds } from "../../odds/odds.ts";

const DELAYS_BY_LEVEL = [1, 1, 2, 3, 5, 6, 8];

export const BOOK_LEVELS = DELAYS_BY_LEVEL.length;

export const readingTime = (level: number, delay: number): number => delay * at(DELAYS_BY_LEVEL, level - 1);

/** Each turn has an even chance of a free turn's work, and counts only if work is left after that. */
function turnsWithLenses(work: number): Odds<number> {
  // For each number of free turns so far, the ways to be still at work.
  let ways = [1n];
  const finished: [number, bigint][] = [];
  for (let turns = 0; ways.length; turns++) {
    const tossed = [...ways, 0n].map((own, free) => own + (ways[free - 1] ?? 0n));
    const done = tossed.slice(work - turns).reduce((sum, each) => sum + each, 0n);
    finished.push([turns, done << BigInt(work - turns)]);
    ways = tossed.slice(0, work - turns);
  }
  return Odds.weighted(finished);
}

export const studyTime = (work: number, hasLenses: boolean): number | Amount =>
  hasLenses && work ? new Amount(`lenses(${work})`, () => turnsWithLenses(work)) : work;
