// The chance of each total of HP lost, within one branch of a fight.

import type { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";

export interface Band<Self> {
  /** The least HP lost that it holds. */
  readonly low: number;
  readonly width: number;
  /** Adds what becomes of `from` after a further loss, which comes with this chance. */
  pour(from: Self, loss: Odds<number>, chance: Chance): void;
  /** Takes out all from `limit` up, and returns it as one chance at 0. */
  cut(limit: number): Self | undefined;
  /** One band for each total. */
  cells(): Self[];
  /** Drops ends too thin to matter. */
  trim(): void;
  mass(): Chance;
  /** The odds of each total, given that the fight took this branch. */
  odds(): Odds<number>;
}

export interface Arithmetic<B> {
  readonly empty: () => B;
  /** A certainty that nothing is lost. */
  readonly whole: () => B;
}

export function sumOf(ways: readonly bigint[]): bigint {
  let sum = 0n;
  for (let i = 0; i < ways.length; i++) sum += ways[i] as bigint;
  return sum;
}
