import { ratio } from "../../src/odds/chance.ts";

// By the Chernoff bound, right odds exceed this surprise less than once in 30 million comparisons.
export const MAX_SURPRISE = 18;

export const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

export function toNumber(chance) {
  const [top, bottom] = String(chance).split("/");
  return bottom === undefined ? Number(top) : ratio(BigInt(top), BigInt(bottom));
}

/** How unlikely `count` of `trials` is at chance `p`: trials times the Kullback-Leibler divergence. */
export function surprise(count, trials, p) {
  const term = (seen, expected) => (seen === 0 ? 0 : seen * Math.log(seen / Math.max(expected, 0)));
  return term(count, trials * p) + term(trials - count, trials * (1 - p));
}
