// How the chance that the timeout is low enough grows with the turns.
import { at } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { firstIndex } from "../../odds/spread.ts";
import { isAtLeast, type Tail } from "../../odds/tail.ts";

/** `allowed` is the highest timeout that the god accepts, which is not always certain. */
export function chanceInTime(set: Tail, turns: number, allowed: Odds<number>): Chance {
  if (allowed.values.length === 1) return set.chanceAtMost(turns + at(allowed.values, 0));
  return allowed
    .entries()
    .reduce((sum, [slack, chance]) => sum.plus(chance.times(set.chanceAtMost(turns + slack))), Chance.NEVER);
}

export const roughlyInTime = (set: Tail, turns: number, allowed: Odds<number>): number =>
  allowed.entries().reduce((sum, [slack, chance]) => sum + chance.toNumber() * set.roughlyAtMost(turns + slack), 0);

/** The turns after which it is low enough `percent` times in 100. */
export function turnsUntil(percent: number, set: Tail, allowed: Odds<number>): number {
  const [least, most] = [Math.min(...allowed.values), Math.max(...allowed.values)];
  const soonest = set.percentile(percent) - most;
  const reached = (turns: number): boolean =>
    isAtLeast(percent, roughlyInTime(set, turns, allowed), () => chanceInTime(set, turns, allowed));
  return soonest + firstIndex(most - least, (more) => reached(soonest + more));
}
