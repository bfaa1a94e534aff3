// Exact odds of pools of dice. Each algorithm has a brute-force twin in the tests.
import { at, range } from "../lists.ts";
import { Odds } from "./odds.ts";

/** Odds from the weights of consecutive numbers, starting at `low`. */
export function consecutive(low: number, counts: readonly bigint[], total: bigint): Odds<number> {
  const values: number[] = [];
  const weights: bigint[] = [];
  counts.forEach((weight, i) => {
    if (weight === 0n) return;
    values.push(low + i);
    weights.push(weight);
  });
  return new Odds(values, weights, total);
}

/**
 * The ways to roll each total, lowest first: the coefficients of ((1 - x^sides) / (1 - x))^count.
 * Differentiating that gives each coefficient from three earlier ones, and the second half mirrors the first.
 */
function waysToTotal(count: number, sides: number): bigint[] {
  const span = count * (sides - 1);
  const ways = [1n];
  for (let k = 0; 2 * (k + 1) <= span; k++) {
    let next = BigInt(k + count) * at(ways, k);
    if (k + 1 >= sides) next += BigInt(k + 1 - sides - count * sides) * at(ways, k + 1 - sides);
    if (k >= sides) next += BigInt(span + sides - k) * at(ways, k - sides);
    ways.push(next / BigInt(k + 1));
  }
  for (let k = ways.length; k <= span; k++) ways.push(at(ways, span - k));
  return ways;
}

export function poolTotal(count: number, sides: number): Odds<number> {
  return consecutive(count, waysToTotal(count, sides), BigInt(sides) ** BigInt(count));
}

/**
 * The total of pools with different sides. The logarithmic derivative of their product gives each coefficient from
 * the sum of all earlier ones and, for each pool, the sum of every `sides`-th.
 */
export function mixedTotal(pools: readonly { readonly count: number; readonly sides: number }[]): Odds<number> {
  const dice = pools.reduce((sum, { count }) => sum + count, 0);
  const span = pools.reduce((sum, { count, sides }) => sum + count * (sides - 1), 0);
  const strides = pools.map(({ count, sides }) => ({ sides, factor: BigInt(count * sides), sums: [] as bigint[] }));
  const ways = [1n];
  for (let k = 0, earlier = 0n; 2 * (k + 1) <= span; k++) {
    earlier += at(ways, k);
    let next = BigInt(dice) * earlier;
    for (const { sides, factor, sums } of strides) {
      sums[k % sides] = (sums[k % sides] ?? 0n) + at(ways, k);
      next -= factor * (sums[(k + 1) % sides] ?? 0n);
    }
    ways.push(next / BigInt(k + 1));
  }
  for (let k = ways.length; k <= span; k++) ways.push(at(ways, span - k));
  const total = pools.reduce((product, { count, sides }) => product * BigInt(sides) ** BigInt(count), 1n);
  return consecutive(dice, ways, total);
}

export function binomials(n: number, upTo: number): bigint[] {
  const row = [1n];
  for (let k = 0; k < upTo; k++) row.push((at(row, k) * BigInt(n - k)) / BigInt(k + 1));
  return row;
}

/** `base` to the powers from `least` up, `count` of them. */
function powers(base: bigint, least: number, count: number): bigint[] {
  const row = [base ** BigInt(least)];
  while (row.length < count) row.push(at(row, row.length - 1) * base);
  return row;
}

/**
 * The total of the `keep` highest dice. Rolls are sorted by the lowest kept face and by how many dice beat it: those
 * dice are an ordinary pool on the m faces above, ((1 - x^m) / (1 - x))^above, and the rest only need counting.
 * Dividing by 1 - x is a running total, so with the most dice above first, all faces share each division.
 */
export function keepHighest(count: number, sides: number, keep: number): Odds<number> {
  const ways = new Array<bigint>(keep * (sides - 1) + 1).fill(0n);
  const raised = range(0, sides).map((face) => powers(BigInt(face), count - keep + 1, keep));
  const placings = binomials(count, keep - 1);
  for (let above = keep - 1; above >= 0; above--) {
    const short = keep - 1 - above;
    const ties = binomials(count - above, short);
    const terms = binomials(above, above).map((n, i) => (i % 2 ? -n : n) * at(placings, above));
    for (let face = 1; face <= (above ? sides - 1 : sides); face++) {
      let weight = at(at(raised, face), short);
      for (let tied = 0; tied <= short; tied++) weight -= at(ties, tied) * at(at(raised, face - 1), short - tied);
      for (let i = 0, slot = keep * (face - 1) + above; i <= above && slot < ways.length; i++, slot += sides - face)
        ways[slot] = at(ways, slot) + at(terms, i) * weight;
    }
    if (above) for (let i = 1; i < ways.length; i++) ways[i] = at(ways, i) + at(ways, i - 1);
  }
  return consecutive(keep, ways, BigInt(sides) ** BigInt(count));
}

/** The lowest dice are the highest with every face turned over. */
export function keepLowest(count: number, sides: number, keep: number): Odds<number> {
  const { values, weights, total } = keepHighest(count, sides, keep);
  return new Odds(values, weights.toReversed(), total);
}
