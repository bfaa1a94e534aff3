// Exact arithmetic on totals of damage. Their values are in rising order, and the last may be `FATAL`.
import type { Quantity } from "../../odds/amount.ts";
import { add, highest, sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { FATAL } from "./wound.ts";

export const NOTHING = Odds.certain(0);
export const OUTRIGHT = Odds.certain(FATAL);

/** `map`, in rising order. Nearly every change keeps the order, and then only neighbors can merge. */
export function changed(odds: Odds<number>, change: (total: number) => number): Odds<number> {
  const values: number[] = [];
  const weights: bigint[] = [];
  for (let i = 0, last = -1; i < odds.values.length; i++) {
    const value = change(odds.values[i] as number);
    const weight = odds.weights[i] as bigint;
    if (last < 0 || value > (values[last] as number)) {
      last = values.push(value) - 1;
      weights.push(weight);
    } else if (value === values[last]) weights[last] = (weights[last] as bigint) + weight;
    else return sorted(odds.map(change));
  }
  return new Odds(values, weights, odds.total);
}

export const fatalIn = (odds: Odds<number>): Chance =>
  highest(odds) === FATAL ? new Chance(odds.weights.at(-1) as bigint, odds.total) : Chance.NEVER;

/** The odds given that it is not `FATAL`, which must not be certain. */
export function unlessFatal(odds: Odds<number>): Odds<number> {
  if (highest(odds) !== FATAL) return odds;
  const { values, weights, total } = odds;
  return new Odds(values.slice(0, -1), weights.slice(0, -1), total - (weights.at(-1) as bigint));
}

export function sum(a: Odds<number>, b: Odds<number>): Odds<number> {
  if (highest(a) !== FATAL && highest(b) !== FATAL) return add(a, b);
  if (a.values[0] === FATAL || b.values[0] === FATAL) return OUTRIGHT;
  const [x, y] = [unlessFatal(a), unlessFatal(b)];
  const { values, weights, total } = add(x, y);
  const [lives, all] = [x.total * y.total, a.total * b.total];
  const scale = lives / total;
  return new Odds(values.concat(FATAL), weights.map((weight) => weight * scale).concat(all - lives), all);
}

export function plus(total: Odds<number>, more: Quantity): Odds<number> {
  if (typeof more !== "number") return sum(total, more.odds());
  return more === 0 ? total : changed(total, (n) => n + more);
}

/** Two quantities together, still unrolled. */
export const both = (a: Quantity, b: Quantity): Quantity =>
  typeof a !== "number" ? a.plus(b) : typeof b !== "number" ? b.plus(a) : a + b;

export interface Part<Kind> {
  readonly kind: Kind;
  readonly part: Odds<number>;
}

/** The odds in parts, by a feature of each value. */
export function partsOf<Kind>(odds: Odds<number>, kindOf: (value: number) => Kind): Odds<Part<Kind>> {
  const kinds = odds.values.map(kindOf);
  const first = kinds[0] as Kind;
  if (!kinds.some((kind) => kind !== first)) return Odds.certain({ kind: first, part: odds });
  const parts: Part<Kind>[] = [];
  const totals: bigint[] = [];
  for (let start = 0; start < kinds.length; start++) {
    const kind = kinds[start] as Kind;
    if (kinds.indexOf(kind) < start) continue;
    const values: number[] = [];
    const weights: bigint[] = [];
    let total = 0n;
    for (let i = start; i >= 0; i = kinds.indexOf(kind, i + 1)) {
      values.push(odds.values[i] as number);
      weights.push(odds.weights[i] as bigint);
      total += odds.weights[i] as bigint;
    }
    parts.push({ kind, part: new Odds(values, weights, total) });
    totals.push(total);
  }
  return new Odds(parts, totals, odds.total);
}

/** What follows from whether something happens. */
export function given<T>(chance: Chance, follow: (happens: boolean) => Odds<T>): Odds<T> {
  const { ways, outOf, certain, possible } = chance;
  return certain || !possible ? follow(certain) : new Odds([true, false], [ways, outOf - ways], outOf).flatMap(follow);
}
