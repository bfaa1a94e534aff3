// How chances and random amounts read.
import { type Quantity, remembered } from "../odds/amount.ts";
import { highest, lowest } from "../odds/arithmetic.ts";
import type { Chance } from "../odds/chance.ts";
import type { Odds } from "../odds/odds.ts";
import { mean, percentile } from "../odds/spread.ts";
import { grouped } from "../words.ts";

/** Takes more digits near the ends, and never rounds to 0% or 100%. */
export function percent(chance: Chance): string {
  if (!chance.possible) return "0%";
  if (chance.certain) return "100%";
  const value = 100 * chance.toNumber();
  const gap = value <= 50 ? value : 100 * chance.opposite.toNumber();
  if (gap < 0.001) return value < 50 ? "<0.001%" : ">99.999%";
  return `${Number(value.toFixed(gap < 0.01 ? 3 : gap < 0.95 ? 2 : 1))}%`;
}

/** "1 in 6 (16.7%)" where the fraction is short, else the percentage alone. */
export function odds(chance: Chance, longestFraction = 100n): string {
  if (!chance.possible || chance.certain) return percent(chance);
  const { ways, outOf } = chance.reduced();
  const short = outOf <= longestFraction || (ways === 1n && outOf <= 1_000_000n);
  return short ? `${grouped(ways)} in ${grouped(outOf)} (${percent(chance)})` : percent(chance);
}

export const decimal = (n: number): string => grouped(Number(n.toFixed(1)));

export const span = (low: number, high: number): string =>
  low === high ? grouped(low) : `${grouped(low)} to ${grouped(high)}`;

export const ends = (numbers: Odds<number>): string => span(lowest(numbers), highest(numbers));

export const averaged = (numbers: Odds<number>): string =>
  numbers.values.length === 1 ? ends(numbers) : `${ends(numbers)} (average ${decimal(mean(numbers))})`;

export const longTail = (percentileAt: (percent: number) => number): string =>
  `about ${grouped(percentileAt(50))} (90%: ${span(percentileAt(5), percentileAt(95))})`;

/** An even range shows its ends, a hump its average too, and a long tail its median and middle 90%. */
export function spreadOf(numbers: Odds<number>): string {
  if (numbers.weights.every((weight) => weight === numbers.weights[0])) return ends(numbers);
  if (numbers.values.length <= 100) return averaged(numbers);
  const [low, high] = [percentile(numbers, 5), percentile(numbers, 95)];
  const longTailed = highest(numbers) - high > (high - low) / 2;
  if (!longTailed) return averaged(numbers);
  return longTail((share) => percentile(numbers, share));
}

export const amount = (quantity: Quantity): string =>
  typeof quantity === "number" ? grouped(quantity) : remembered(quantity.text, () => spreadOf(quantity.odds()));
