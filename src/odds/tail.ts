// A random number with thousands of values, of which a reply needs only a percentile or one chance.
import { at, lazy, oncePer } from "../lists.ts";
import { Amount, type Quantity, remembered } from "./amount.ts";
import { highest, lowest } from "./arithmetic.ts";
import { Chance } from "./chance.ts";
import type { Odds } from "./odds.ts";
import { chanceAtMost, firstIndex } from "./spread.ts";

/** Of `total` ways, those that give at most a limit, which may be any whole number. */
interface Counts {
  readonly low: number;
  readonly high: number;
  readonly total: bigint;
  readonly exactly: (limit: number) => bigint;
  /** In floating point, for drawing and for a first guess. */
  readonly roughly: (limit: number) => number;
  /** Each count then takes a pass over many values. */
  readonly isSum: boolean;
}

/** Far more than floating point can err by in one pass. */
const DOUBT = 1e-9;
const FIRST_STRETCH = 512;

/** Whether a chance is at least `percent` in 100. The exact one is worked out only where the rough one is in doubt. */
export function isAtLeast(percent: number, rough: number, exact: () => Chance): boolean {
  const excess = rough - percent / 100;
  if (Math.abs(excess) > DOUBT) return excess > 0;
  const { ways, outOf } = exact();
  return ways * 100n >= outOf * BigInt(percent);
}

function countsOf(odds: Odds<number>): Counts {
  const exactly = (limit: number): bigint => chanceAtMost(odds, limit).ways;
  const roughly = (limit: number): number => Number(exactly(limit));
  return { low: lowest(odds), high: highest(odds), total: odds.total, exactly, roughly, isSum: false };
}

/** For a change that keeps the order. `undo` gives the highest value that it takes no further than a limit. */
const changed = (counts: Counts, change: (n: number) => number, undo: (limit: number) => number): Counts => ({
  low: change(counts.low),
  high: change(counts.high),
  total: counts.total,
  exactly: (limit) => counts.exactly(undo(limit)),
  roughly: (limit) => counts.roughly(undo(limit)),
  isSum: counts.isSum,
});

const floatsOf = oncePer(({ values, weights }: Odds<number>) => ({
  values: new Int32Array(values),
  shares: new Float64Array(weights.map(Number)),
}));

/** The first `count` shares, each times the entry of `table` that lies as far below `top` as its value is high. */
function weighed(values: Int32Array, shares: Float64Array, count: number, table: Float64Array, top: number): number {
  let ways = 0;
  for (let i = 0; i < count; i++)
    ways += (shares[i] as number) * (table[Math.min(table.length - 1, top - (values[i] as number))] as number);
  return ways;
}

function summed(counts: Counts, other: Odds<number>): Counts {
  const { low, high } = counts;
  const { values, weights } = other;
  const fitting = (limit: number): number => firstIndex(values.length, (i) => low + at(values, i) > limit);
  const settled = new Map<number, bigint>();
  const exactly = (limit: number): bigint => {
    let ways = settled.get(limit) ?? 0n;
    if (ways) return ways;
    for (let i = fitting(limit) - 1; i >= 0; i--) ways += at(weights, i) * counts.exactly(limit - at(values, i));
    settled.set(limit, ways);
    return ways;
  };
  const tabled = lazy(() => new Float64Array(high - low + 1));
  let filled = 0;
  const roughly = (limit: number): number => {
    const table = tabled();
    for (const last = Math.min(high, limit - lowest(other)) - low; filled <= last; filled++)
      table[filled] = counts.roughly(low + filled);
    const floats = floatsOf(other);
    return weighed(floats.values, floats.shares, fitting(limit), table, limit - low);
  };
  const total = counts.total * other.total;
  return { low: low + lowest(other), high: high + highest(other), total, exactly, roughly, isSum: true };
}

/** An amount that answers without listing its values, which only a roll, a chart or a JSON answer needs. */
export class Tail extends Amount {
  private readonly counts: () => Counts;

  private constructor(
    private readonly listed: Amount,
    count: () => Counts,
  ) {
    super(listed.text, () => listed.odds());
    this.counts = lazy(count);
  }

  static of(amount: Amount): Tail {
    return new Tail(amount, () => countsOf(amount.odds()));
  }

  /** `waysAtMost` must agree with the amount's weights, whose total is below 2^53. */
  static counted(amount: Amount, low: number, high: number, waysAtMost: (limit: number) => number): Tail {
    const exactly = (limit: number): bigint => BigInt(waysAtMost(limit));
    return new Tail(amount, () => ({ low, high, total: exactly(high), exactly, roughly: waysAtMost, isSum: false }));
  }

  override odds(): Odds<number> {
    return this.listed.odds();
  }

  /** Another amount is listed, so it should be the narrower of the two. */
  override plus(other: Quantity): Tail {
    if (other === 0) return this;
    return new Tail(super.plus(other), () => {
      const counts = this.counts();
      if (typeof other !== "number") return summed(counts.isSum ? countsOf(this.odds()) : counts, other.odds());
      return changed(
        counts,
        (n) => n + other,
        (limit) => limit - other,
      );
    });
  }

  override times(factor: number): Tail {
    const undo = (limit: number): number => Math.floor(limit / factor);
    return new Tail(super.times(factor), () => changed(this.counts(), (n) => n * factor, undo));
  }

  override atLeast(floor: number): Tail {
    const undo = (limit: number): number => (limit < floor ? this.counts().low - 1 : limit);
    return new Tail(super.atLeast(floor), () => changed(this.counts(), (n) => Math.max(floor, n), undo));
  }

  chanceAtMost(limit: number): Chance {
    const { exactly, total } = this.counts();
    return new Chance(exactly(limit), total);
  }

  roughlyAtMost(limit: number): number {
    const { roughly, total } = this.counts();
    return roughly(limit) / Number(total);
  }

  /** The least value that is not exceeded `percent` times in 100. */
  percentile(percent: number): number {
    const { low, high, isSum } = this.counts();
    const reaches = (limit: number): boolean =>
      isAtLeast(percent, this.roughlyAtMost(limit), () => this.chanceAtMost(limit));
    const search = (): number => {
      // Most of the range is seldom reached, and a sum is dearest there.
      let [from, width] = [low, FIRST_STRETCH];
      for (; from + width <= high && !reaches(from + width - 1); width *= 2) from += width;
      return from + firstIndex(Math.min(width - 1, high - from), (i) => reaches(from + i));
    };
    return isSum ? remembered(`${percent}% ${this.text}`, search) : search();
  }
}
