import { at } from "../lists.ts";
import { Chance, lcm } from "./chance.ts";

/** Up to this many values, looking through them beats a map. */
const FEW = 8;

/** Adds up the weights of equal values, in the order in which they first come. */
export class Tally<T> {
  private readonly values: T[] = [];
  private readonly weights: bigint[] = [];
  private places?: Map<T, number>;

  add(value: T, weight: bigint): void {
    if (weight <= 0n) return;
    const { values, weights, places } = this;
    const place = places ? (places.get(value) ?? -1) : values.indexOf(value);
    if (place >= 0) {
      weights[place] = (weights[place] as bigint) + weight;
      return;
    }
    places?.set(value, values.length);
    weights.push(weight);
    // A map would turn -0 into 0 too.
    if (values.push(value === 0 ? (0 as T) : value) === FEW) {
      this.places = new Map();
      for (let i = 0; i < FEW; i++) this.places.set(values[i] as T, i);
    }
  }

  odds(total = this.weights.reduce((sum, weight) => sum + weight, 0n)): Odds<T> {
    if (total === 0n) throw new RangeError("odds need at least one possible value");
    return new Odds(this.values, this.weights, total);
  }
}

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
    if (values.length && new Set(values).size === values.length)
      return new Odds([...values], new Array<bigint>(values.length).fill(1n), BigInt(values.length));
    return Odds.weighted(values.map((value) => [value, 1n]));
  }

  /** Merges equal values and drops impossible ones. */
  static weighted<T>(entries: Iterable<readonly [T, number | bigint]>): Odds<T> {
    const tally = new Tally<T>();
    for (const entry of entries) tally.add(entry[0], typeof entry[1] === "bigint" ? entry[1] : BigInt(entry[1]));
    return tally.odds();
  }

  /** Values in proportion to their chances, which need not add up to 1. */
  static proportional<T>(entries: readonly (readonly [T, Chance])[]): Odds<T> {
    let common = 1n;
    for (const entry of entries) common = lcm(common, entry[1].outOf);
    const tally = new Tally<T>();
    for (const entry of entries) tally.add(entry[0], entry[1].ways * (common / entry[1].outOf));
    return tally.odds();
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
    const tally = new Tally<U>();
    for (let i = 0; i < this.values.length; i++) tally.add(change(this.values[i] as T), this.weights[i] as bigint);
    return tally.odds(this.total);
  }

  flatMap<U>(follow: (value: T) => Odds<U>): Odds<U> {
    const parts = this.values.map(follow);
    if (parts.length === 1) return at(parts, 0);
    const common = parts.reduce((multiple, part) => lcm(multiple, part.total), 1n);
    const tally = new Tally<U>();
    parts.forEach(({ values, weights, total }, i) => {
      const scale = at(this.weights, i) * (common / total);
      for (let j = 0; j < values.length; j++) tally.add(values[j] as U, (weights[j] as bigint) * scale);
    });
    return tally.odds(this.total * common);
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
