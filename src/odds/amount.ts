import { LRUCache } from "lru-cache";
import { add, sorted } from "./arithmetic.ts";
import { Odds } from "./odds.ts";
import { poolTotal } from "./pools.ts";

/** Bounded by a rough count of bytes. */
const cache = new LRUCache<string, Odds<number>>({
  maxSize: 12_000_000,
  sizeCalculation: ({ values, total }) => 200 + values.length * (64 + (total.toString(16).length >> 1)),
});

const summaries = new LRUCache<string, string | number>({ max: 5000 });

/** Keeps a short summary of some odds, so that the odds themselves need not stay in memory. */
export function remembered<T extends string | number>(key: string, compute: () => T): T {
  const known = summaries.get(key) as T | undefined;
  if (known !== undefined) return known;
  const summary = compute();
  summaries.set(key, summary);
  return summary;
}

export function forgetOdds(): void {
  cache.clear();
  summaries.clear();
}

/**
 * A random whole number that stays unrolled, so that a rule need not fork on it. Each use is a roll of its own.
 * Two amounts with the same `text` must have the same odds: it is the key for merging and caching.
 */
export class Amount {
  constructor(
    readonly text: string,
    private readonly compute: () => Odds<number>,
  ) {}

  /** With the values in rising order. */
  odds(): Odds<number> {
    const known = cache.get(this.text);
    if (known) return known;
    const odds = sorted(this.compute());
    cache.set(this.text, odds);
    return odds;
  }

  plus(other: Quantity): Amount {
    if (other === 0) return this;
    return new Amount(`${this.text}+${textOf(other)}`, () => add(this.odds(), oddsOf(other)));
  }

  /** `label` must name the change, arguments included. */
  map(label: string, change: (n: number) => number): Amount {
    return new Amount(`${label}(${this.text})`, () => this.odds().map(change));
  }

  atLeast(floor: number): Amount {
    return this.map(`atLeast${floor}`, (n) => Math.max(floor, n));
  }

  atMost(cap: number): Amount {
    return this.map(`atMost${cap}`, (n) => Math.min(cap, n));
  }

  /** One roll, multiplied by a positive factor. */
  times(factor: number): Amount {
    return new Amount(`${factor}*(${this.text})`, () => {
      const { values, weights, total } = this.odds();
      return new Odds(
        values.map((n) => n * factor),
        weights,
        total,
      );
    });
  }

  halvedDown(): Amount {
    return this.map("halfDown", (n) => Math.floor(n / 2));
  }

  halvedUp(): Amount {
    return this.map("half", (n) => Math.ceil(n / 2));
  }
}

export type Quantity = number | Amount;

export const textOf = (quantity: Quantity): string => (typeof quantity === "number" ? String(quantity) : quantity.text);

export const oddsOf = (quantity: Quantity): Odds<number> =>
  typeof quantity === "number" ? Odds.certain(quantity) : quantity.odds();

export const d = (count: number, sides: number): Amount =>
  new Amount(`${count}d${sides}`, () => poolTotal(count, sides));

/** Evenly from `low` to `high`, ends included. */
export const between = (low: number, high: number): Amount => d(1, high - low + 1).plus(low - 1);
