import { at, lazy } from "../lists.ts";
import { Amount, oddsOf, type Quantity, remembered, textOf } from "./amount.ts";
import { add, highest, lowest } from "./arithmetic.ts";
import { Chance } from "./chance.ts";
import { firstIndex, runningTotals } from "./spread.ts";

/** The sum of two wide random numbers. It answers without listing all its totals, which is slow. */
export class Sum extends Amount {
  constructor(
    private readonly first: Quantity,
    private readonly second: Quantity,
  ) {
    super(`(${textOf(first)})+(${textOf(second)})`, () => add(oddsOf(first), oddsOf(second)));
  }

  /** The part with fewer values comes first, because each of them costs a multiplication. */
  private readonly parts = lazy(() => {
    const [x, y] = [oddsOf(this.first), oddsOf(this.second)];
    return x.values.length <= y.values.length ? { a: x, b: y } : { a: y, b: x };
  });

  private readonly floats = lazy(() => {
    const { a, b } = this.parts();
    return { weights: a.weights.map(Number), totals: runningTotals(b).map(Number) };
  });

  /** Visits each value of `a` with the last value of `b` that keeps the sum within the limit. */
  private pairs(limit: number, visit: (i: number, j: number) => void): void {
    const { a, b } = this.parts();
    let j = firstIndex(b.values.length, (k) => lowest(a) + at(b.values, k) > limit) - 1;
    for (let i = 0; i < a.values.length; i++) {
      while (j >= 0 && (a.values[i] ?? 0) + (b.values[j] ?? 0) > limit) j--;
      if (j < 0) return;
      visit(i, j);
    }
  }

  chanceAtMost(limit: number): Chance {
    const { a, b } = this.parts();
    const totals = runningTotals(b);
    let ways = 0n;
    this.pairs(limit, (i, j) => {
      ways += at(a.weights, i) * at(totals, j);
    });
    return new Chance(ways, a.total * b.total);
  }

  /** In floating point, for drawing and for a first guess. */
  roughlyAtMost(limit: number): number {
    const { a, b } = this.parts();
    const { weights, totals } = this.floats();
    let ways = 0;
    this.pairs(limit, (i, j) => {
      ways += (weights[i] ?? 0) * (totals[j] ?? 0);
    });
    return ways / Number(a.total * b.total);
  }

  /** The least total that is not exceeded `percent` times in 100. The guess errs low and is then settled exactly. */
  percentile(percent: number): number {
    return remembered(`${percent}% ${this.text}`, () => {
      const { a, b } = this.parts();
      const low = lowest(a) + lowest(b);
      const reached = ({ ways, outOf }: Chance): boolean => ways * 100n >= outOf * BigInt(percent);
      let total =
        low + firstIndex(highest(a) + highest(b) - low, (i) => this.roughlyAtMost(low + i) >= percent / 100 - 1e-9);
      while (!reached(this.chanceAtMost(total))) total++;
      return total;
    });
  }
}
