import { at } from "../lists.ts";
import { Chance, lcm } from "./chance.ts";

/** An immutable distribution: each value has a positive whole weight, and the weights add up to `total`. */
export class Odds<T> {
  constructor(
    readonly values: readonly T[],
    readonly weights: readonly bigint[],
    readonly total: bigint,
  ) {}

  static certain<T>(value: T): Odds<T> {
    return new Odds([value], [1n], 1n);
  }

  static even<T>(values: readonly T[]): Odds<T> {
    if (values.length === 1) return new Odds(values, [1n], 1n);
    return Odds.weighted(values.map((value) => [value, 1n]));
  }

  /** Merges equal values and drops impossible ones. */
  static weighted<T>(entries: Iterable<readonly [T, number | bigint]>): Odds<T> {
    const merged = new Map<T, bigint>();
    let total = 0n;
    for (const [value, given] of entries) {
      const weight = BigInt(given);
      if (weight <= 0n) continue;
      merged.set(value, (merged.get(value) ?? 0n) + weight);
      total += weight;
    }
    if (total === 0n) throw new RangeError("odds need at least one possible value");
    return new Odds([...merged.keys()], [...merged.values()], total);
  }

  /** Values in proportion to their chances, which need not add up to 1. */
  static proportional<T>(entries: readonly (readonly [T, Chance])[]): Odds<T> {
    const common = entries.reduce((multiple, [, chance]) => lcm(multiple, chance.outOf), 1n);
    return Odds.weighted(entries.map(([value, { ways, outOf }]) => [value, ways * (common / outOf)]));
  }

  static yesOrNo(chance: Chance): Odds<"yes" | "no"> {
    return Odds.proportional([
      ["yes", chance],
      ["no", chance.opposite],
    ]);
  }

  entries(): [T, Chance][] {
    return this.values.map((value, i) => [value, new Chance(at(this.weights, i), this.total)]);
  }

  /** Likeliest first. */
  ranked(): [T, Chance][] {
    return this.entries().sort(([, a], [, b]) => (a.ways === b.ways ? 0 : a.ways < b.ways ? 1 : -1));
  }

  map<U>(change: (value: T) => U): Odds<U> {
    const merged = new Map<U, bigint>();
    this.values.forEach((value, i) => {
      const changed = change(value);
      const before = merged.get(changed);
      merged.set(changed, before === undefined ? at(this.weights, i) : before + at(this.weights, i));
    });
    return new Odds([...merged.keys()], [...merged.values()], this.total);
  }

  flatMap<U>(follow: (value: T) => Odds<U>): Odds<U> {
    const parts = this.values.map(follow);
    if (parts.length === 1) return at(parts, 0);
    const common = parts.reduce((multiple, part) => lcm(multiple, part.total), 1n);
    return Odds.weighted(
      parts.flatMap((part, i) => {
        const scale = at(this.weights, i) * (common / part.total);
        return part.values.map((value, j) => [value, at(part.weights, j) * scale] as const);
      }),
    );
  }

  /** The odds given that `holds` is true. */
  where(holds: (value: T) => boolean): Odds<T> {
    return Odds.weighted(this.values.map((value, i) => [value, holds(value) ? at(this.weights, i) : 0n]));
  }

  chance(holds: (value: T) => boolean): Chance {
    let ways = 0n;
    this.values.forEach((value, i) => {
      if (holds(value)) ways += at(this.weights, i);
    });
    return new Chance(ways, this.total);
  }
}
