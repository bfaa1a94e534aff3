// How the chance that the timeout is low enough grows with the turns.
import { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { firstIndex } from "../../odds/spread.ts";
import type { Sum } from "../../odds/tail.ts";

/** `allowed` is the highest timeout that the god accepts, which is not always certain. */
export const chanceInTime = (set: Sum, turns: number, allowed: Odds<number>): Chance =>
  allowed
    .entries()
    .reduce((sum, [slack, chance]) => sum.plus(chance.times(set.chanceAtMost(turns + slack))), Chance.NEVER);

export const roughlyInTime = (set: Sum, turns: number, allowed: Odds<number>): number =>
  allowed.entries().reduce((sum, [slack, chance]) => sum + chance.toNumber() * set.roughlyAtMost(turns + slack), 0);

/** The turns after which it is low enough `percent` times in 100. */
export function turnsUntil(percent: number, set: Sum, allowed: Odds<number>): number {
  const [least, most] = [Math.min(...allowed.values), Math.max(...allowed.values)];
  const soonest = set.percentile(percent) - most;
  const reached = ({ ways, outOf }: Chance): boolean => ways * 100n >= outOf * BigInt(percent);
  return soonest + firstIndex(most - least, (more) => reached(chanceInTime(set, soonest + more, allowed)));
}
