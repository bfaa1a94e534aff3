// The chance of each total of HP lost, within one branch of a fight.

import { highest, lowest } from "../../odds/arithmetic.ts";
import { type Chance, ratio } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";

/** A random loss of HP, as bands take it. */
export class Toll {
  static readonly NOTHING = new Toll(Odds.certain(0));

  readonly low: number;
  readonly width: number;
  private floats: Float64Array | undefined;

  constructor(readonly odds: Odds<number>) {
    // A whole number that is stored as a double would slow every band that it reached.
    this.low = lowest(odds) | 0;
    this.width = (highest(odds) | 0) - this.low + 1;
  }

  /** The chance of each loss, from `low` up. */
  shares(): Float64Array {
    if (this.floats) return this.floats;
    const { values, weights, total } = this.odds;
    this.floats = new Float64Array(this.width);
    for (let i = 0; i < values.length; i++)
      this.floats[(values[i] as number) - this.low] = ratio(weights[i] as bigint, total);
    return this.floats;
  }
}

export interface Band<Self> {
  /** The least HP lost that it holds. */
  readonly low: number;
  readonly width: number;
  /** Adds what becomes of `from` after a further loss, which comes with this chance. */
  pour(from: Self, toll: Toll, chance: Chance): void;
  /** Takes out all from `limit` up, and returns it as one chance at 0. */
  cut(limit: number): Self | undefined;
  /** One band for each total. */
  cells(): Self[];
  /** Drops ends too thin to matter, and says whether there were any. */
  trim(): boolean;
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
