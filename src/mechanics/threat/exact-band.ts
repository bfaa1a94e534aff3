// Bands in whole numbers, for one round.

import { Chance, lcm } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { consecutive } from "../../odds/pools.ts";
import { type Arithmetic, type Band, sumOf, type Toll } from "./bands.ts";

class ExactBand implements Band<ExactBand> {
  constructor(
    public low: number,
    private readonly ways: bigint[],
    private outOf: bigint,
  ) {}

  get width(): number {
    return this.ways.length;
  }

  /** Makes room for the totals from `low` to below `end`, as chances out of a multiple of `outOf`. */
  private cover(low: number, end: number, outOf: bigint): void {
    const { ways } = this;
    if (ways.length) {
      const scale = lcm(this.outOf, outOf) / this.outOf;
      if (scale !== 1n) for (let i = 0; i < ways.length; i++) ways[i] = (ways[i] as bigint) * scale;
      this.outOf *= scale;
      for (; this.low > low; this.low--) ways.unshift(0n);
    } else {
      this.low = low;
      this.outOf = outOf;
    }
    while (this.low + ways.length < end) ways.push(0n);
  }

  pour(from: ExactBand, toll: Toll, chance: Chance): void {
    if (!from.width) return;
    const { values, weights, total } = toll.odds;
    const theirs = from.outOf * total * chance.outOf;
    this.cover(from.low + toll.low, from.low + from.width + toll.low + toll.width - 1, theirs);
    const { ways } = this;
    const scale = chance.ways * (this.outOf / theirs);
    for (let i = 0; i < from.ways.length; i++) {
      const factor = (from.ways[i] as bigint) * scale;
      for (let j = 0; factor && j < values.length; j++) {
        const cell = from.low + i + (values[j] as number) - this.low;
        ways[cell] = (ways[cell] as bigint) + factor * (weights[j] as bigint);
      }
    }
  }

  cut(limit: number): ExactBand | undefined {
    if (this.low + this.width <= limit) return undefined;
    const sum = sumOf(this.ways.splice(Math.max(0, limit - this.low)));
    return sum ? new ExactBand(0, [sum], this.outOf) : undefined;
  }

  cells(): ExactBand[] {
    return this.ways.flatMap((n, i) => (n ? [new ExactBand(this.low + i, [n], this.outOf)] : []));
  }

  trim(): boolean {
    return false;
  }

  mass(): Chance {
    return new Chance(sumOf(this.ways), this.outOf);
  }

  odds(): Odds<number> {
    return consecutive(this.low, this.ways, sumOf(this.ways));
  }
}

export const EXACT: Arithmetic<ExactBand> = {
  empty: () => new ExactBand(0, [], 1n),
  whole: () => new ExactBand(0, [1n], 1n),
};
