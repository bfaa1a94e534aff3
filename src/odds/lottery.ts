import { at } from "../lists.ts";
import { type Chance, lcm } from "./chance.ts";
import { Odds } from "./odds.ts";

/** The ways for 0, 1, 2... of the entrants to get in. */
function waysToFill(entrants: readonly Chance[]): bigint[] {
  let sizes = [1n];
  for (const { ways, outOf } of entrants) {
    const before = sizes;
    sizes = [...before, 0n].map((n, size) => n * (outOf - ways) + (before[size - 1] ?? 0n) * ways);
  }
  return sizes;
}

/** Each entrant makes a shortlist by its own chance. One is drawn evenly from the list, or from all if it is empty. */
export function lottery<T>(entrants: readonly (readonly [T, Chance])[]): Odds<T> {
  const chances = entrants.map(([, chance]) => chance);
  const shares = chances.reduce((multiple, _, i) => lcm(multiple, BigInt(i + 1)), 1n);
  const asFallback = at(waysToFill(chances), 0) * (shares / BigInt(chances.length));
  return Odds.weighted(
    entrants.map(([value, { ways }], i) => {
      const rivals = waysToFill(chances.toSpliced(i, 1));
      return [value, asFallback + ways * rivals.reduce((sum, n, size) => sum + n * (shares / BigInt(size + 1)), 0n)];
    }),
  );
}
