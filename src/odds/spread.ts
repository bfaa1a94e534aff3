// Summaries of a random number whose values are in rising order.
import { at, oncePer } from "../lists.ts";
import { Chance, ratio } from "./chance.ts";
import type { Odds } from "./odds.ts";

export const runningTotals = oncePer((odds: Odds<number>): bigint[] => {
  let sum = 0n;
  return odds.weights.map((weight) => {
    sum += weight;
    return sum;
  });
});

/** The first index below `length` that passes a test which, once passed, stays passed; else `length`. */
export function firstIndex(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function chanceAtMost(odds: Odds<number>, limit: number): Chance {
  const count = firstIndex(odds.values.length, (i) => at(odds.values, i) > limit);
  return new Chance(count ? at(runningTotals(odds), count - 1) : 0n, odds.total);
}

export const chanceAtLeast = (odds: Odds<number>, limit: number): Chance => chanceAtMost(odds, limit - 1).opposite;

/** The least value that is not exceeded `percent` times in 100, given to a tenth. */
export function percentile(odds: Odds<number>, percent: number): number {
  const totals = runningTotals(odds);
  const needed = odds.total * BigInt(Math.round(percent * 10));
  return at(
    odds.values,
    firstIndex(totals.length, (i) => at(totals, i) * 1000n >= needed),
  );
}

export const mean = oncePer(({ values, weights, total }: Odds<number>): number =>
  ratio(
    values.reduce((sum, value, i) => sum + BigInt(value) * at(weights, i), 0n),
    total,
  ),
);
