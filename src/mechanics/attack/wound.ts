// What a blow that lands does, as one number, so that equal wounds merge in an `Odds`.
import { type Amount, between, d, oddsOf, type Quantity } from "../../odds/amount.ts";
import { add, combine, highest, sorted } from "../../odds/arithmetic.ts";
import { Odds } from "../../odds/odds.ts";

/** Plain damage, unless the blow drains a level or is one of the two below. */
export type Wound = number;

/** An outright kill. It stays one whatever is added to it. */
export const FATAL = Number.POSITIVE_INFINITY;
/** An artifact ended the blow with no harm done. */
export const FIZZLED = -1;

const DRAIN_UNIT = 4096;

export const draining = (damage: number, drain: number): Wound => damage + drain * DRAIN_UNIT;

/** What it takes off the monster's maximum HP, along with a level. */
export const drainOf = (wound: Wound): number => (wound === FATAL || wound < 0 ? 0 : Math.floor(wound / DRAIN_UNIT));

export const forceOf = (wound: Wound): number => Math.max(0, wound - drainOf(wound) * DRAIN_UNIT);

/** The HP that an unhurt monster loses: it cannot keep more than its new maximum. */
export const damageOf = (wound: Wound): number => Math.max(forceOf(wound), drainOf(wound));

/** The sum of two totals, either of which may be `FATAL`. */
export function sum(first: Odds<number>, second: Odds<number>): Odds<number> {
  const [a, b] = [sorted(first), sorted(second)];
  return highest(a) === FATAL || highest(b) === FATAL ? combine(a, b, (x, y) => x + y) : add(a, b);
}

export const plus = (total: Odds<number>, more: Quantity): Odds<number> =>
  more === 0 ? total : sum(total, oddsOf(more));

/** The odds in parts, by a feature of each value. */
export const partsOf = <T, Kind>(odds: Odds<T>, kindOf: (value: T) => Kind): Odds<{ kind: Kind; part: Odds<T> }> =>
  odds.map(kindOf).map((kind) => ({ kind, part: odds.where((value) => kindOf(value) === kind) }));

/** Dice as the tables write them: "1d8+2d6", "1d6+1" or "4". */
export function amountOf(dice = "0"): Amount {
  const terms = dice.split("+").map((term) => {
    const [count = 0, sides] = term.split("d").map(Number);
    return sides ? d(count, sides) : between(count, count);
  });
  return terms.reduce((total, term) => total.plus(term));
}

/** One of several odds, by weight. */
export const mixture = <T>(parts: readonly (readonly [Odds<T>, number])[]): Odds<T> =>
  Odds.weighted(parts.map(([odds, weight]) => [{ odds }, weight] as const)).flatMap(({ odds }) => odds);
