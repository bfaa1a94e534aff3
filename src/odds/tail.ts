import { at } from "../lists.ts";
import { highest, lowest } from "./arithmetic.ts";
import { Chance } from "./chance.ts";
import type { Odds } from "./odds.ts";
import { firstIndex, runningTotals } from "./spread.ts";

/** Questions about the sum of two wide random numbers that need no list of all its totals. */
export class Sum {
  private readonly floats: { readonly weights: number[]; readonly totals: number[] };

  constructor(
    private readonly a: Odds<number>,
    private readonly b: Odds<number>,
  ) {
    this.floats = { weights: a.weights.map(Number), totals: runningTotals(b).map(Number) };
  }

  /** Visits each value of `a` with the last value of `b` that keeps the sum within the limit. */
  private pairs(limit: number, visit: (i: number, j: number) => void): void {
    const [xs, ys] = [this.a.values, this.b.values];
    for (let i = 0, j = ys.length - 1; i < xs.length; i++) {
      while (j >= 0 && (xs[i] ?? 0) + (ys[j] ?? 0) > limit) j--;
      if (j < 0) return;
      visit(i, j);
    }
  }

  atMost(limit: number): Chance {
    const totals = runningTotals(this.b);
    let ways = 0n;
    this.pairs(limit, (i, j) => {
      ways += at(this.a.weights, i) * at(totals, j);
    });
    return new Chance(ways, this.a.total * this.b.total);
  }

  /** In floating point, for drawing and for a first guess. */
  roughlyAtMost(limit: number): number {
    const { weights, totals } = this.floats;
    let ways = 0;
    this.pairs(limit, (i, j) => {
      ways += (weights[i] ?? 0) * (totals[j] ?? 0);
    });
    return ways / Number(this.a.total * this.b.total);
  }

  /** The least total that is not exceeded `percent` times in 100. The guess errs low and is then settled exactly. */
  percentile(percent: number): number {
    const low = lowest(this.a) + lowest(this.b);
    const span = highest(this.a) + highest(this.b) - low;
    const reached = ({ ways, outOf }: Chance): boolean => ways * 100n >= outOf * BigInt(percent);
    let total = low + firstIndex(span, (i) => this.roughlyAtMost(low + i) >= percent / 100 - 1e-9);
    while (!reached(this.atMost(total))) total++;
    return total;
  }
}
