// The chance of each total of HP lost, within one branch of a fight: exact for a round, in floating point for many.

import { highest, lowest } from "../../odds/arithmetic.ts";
import { Chance, lcm, ratio } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";

export interface Band<Self> {
  /** The least HP lost that it holds. */
  readonly low: number;
  readonly width: number;
  /** Adds what becomes of `from` after the further loss `by`. */
  pour(from: Self, by: Self): void;
  /** Takes out all from `limit` up, and returns it as one chance at 0. */
  cut(limit: number): Self | undefined;
  /** One band for each total. */
  cells(): Self[];
  /** Drops ends too thin to matter. */
  trim(): void;
  mass(): Chance;
}

export interface Arithmetic<B> {
  readonly empty: () => B;
  readonly of: (loss: Odds<number>, chance: Chance) => B;
}

/** Widens `cells`, which start at `low`, to reach from `from` to below `to`. Returns the new start. */
function cover<T>(cells: T[], low: number, from: number, to: number, zero: T): number {
  const start = cells.length ? Math.min(low, from) : from;
  if (cells.length && start < low) cells.unshift(...new Array<T>(low - start).fill(zero));
  while (cells.length < to - start) cells.push(zero);
  return start;
}

function laidOut<T>(loss: Odds<number>, zero: T, cellOf: (weight: bigint) => T): T[] {
  const cells: T[] = [];
  const low = cover(cells, 0, lowest(loss), highest(loss) + 1, zero);
  loss.values.forEach((value, i) => {
    cells[value - low] = cellOf(loss.weights[i] ?? 0n);
  });
  return cells;
}

class ExactBand implements Band<ExactBand> {
  constructor(
    public low = 0,
    private ways: bigint[] = [],
    private outOf = 1n,
  ) {}

  get width(): number {
    return this.ways.length;
  }

  pour(from: ExactBand, by: ExactBand): void {
    if (!from.width) return;
    const theirs = from.outOf * by.outOf;
    const outOf = this.width ? lcm(this.outOf, theirs) : theirs;
    const [own, scale] = [outOf / this.outOf, outOf / theirs];
    if (own !== 1n) this.ways = this.ways.map((n) => n * own);
    this.outOf = outOf;
    const [{ ways }, start] = [this, from.low + by.low];
    this.low = cover(ways, this.low, start, start + from.width + by.width - 1, 0n);
    by.ways.forEach((weight, j) => {
      if (!weight) return;
      const [factor, shift] = [weight * scale, start - this.low + j];
      from.ways.forEach((n, i) => {
        if (n) ways[shift + i] = (ways[shift + i] as bigint) + n * factor;
      });
    });
  }

  cut(limit: number): ExactBand | undefined {
    const sum = this.ways.splice(Math.max(0, limit - this.low)).reduce((a, b) => a + b, 0n);
    return sum ? new ExactBand(0, [sum], this.outOf) : undefined;
  }

  cells(): ExactBand[] {
    return this.ways.flatMap((n, i) => (n ? [new ExactBand(this.low + i, [n], this.outOf)] : []));
  }

  trim(): void {}

  mass(): Chance {
    return new Chance(
      this.ways.reduce((a, b) => a + b, 0n),
      this.outOf,
    );
  }
}

export const EXACT: Arithmetic<ExactBand> = {
  empty: () => new ExactBand(),
  of: (loss, { ways, outOf }) =>
    new ExactBand(
      lowest(loss),
      laidOut(loss, 0n, (weight) => weight * ways),
      loss.total * outOf,
    ),
};

const SCALE = 2 ** 90;

class FloatBand implements Band<FloatBand> {
  constructor(
    private readonly negligible: number,
    public low = 0,
    private shares: number[] = [],
  ) {}

  get width(): number {
    return this.shares.length;
  }

  pour(from: FloatBand, by: FloatBand): void {
    const [into, a, b, start] = [this.shares, from.shares, by.shares, from.low + by.low];
    if (!a.length) return;
    this.low = cover(into, this.low, start, start + a.length + b.length - 1, 0);
    for (let j = 0; j < b.length; j++) {
      const factor = b[j] as number;
      const shift = start - this.low + j;
      if (factor)
        for (let i = 0; i < a.length; i++) into[shift + i] = (into[shift + i] as number) + (a[i] as number) * factor;
    }
  }

  cut(limit: number): FloatBand | undefined {
    if (this.low + this.width <= limit) return undefined;
    const sum = this.shares.splice(Math.max(0, limit - this.low)).reduce((a, b) => a + b, 0);
    return sum ? new FloatBand(this.negligible, 0, [sum]) : undefined;
  }

  cells(): FloatBand[] {
    return this.shares.flatMap((share, i) => (share ? [new FloatBand(this.negligible, this.low + i, [share])] : []));
  }

  trim(): void {
    const { shares, negligible } = this;
    while (shares.length && (shares[shares.length - 1] as number) < negligible) shares.pop();
    let first = 0;
    while (first < shares.length && (shares[first] as number) < negligible) first++;
    if (first) shares.splice(0, first);
    this.low += first;
  }

  mass(): Chance {
    return new Chance(BigInt(Math.ceil(this.shares.reduce((a, b) => a + b, 0) * SCALE)), BigInt(SCALE));
  }
}

export const floating = (negligible: number): Arithmetic<FloatBand> => ({
  empty: () => new FloatBand(negligible),
  of: (loss, chance) => {
    const share = chance.toNumber();
    return new FloatBand(
      negligible,
      lowest(loss),
      laidOut(loss, 0, (weight) => share * ratio(weight, loss.total)),
    );
  },
});
