// Arithmetic on independent random numbers. Every result lists its values in rising order.
import { at } from "../lists.ts";
import { Odds } from "./odds.ts";
import { consecutive } from "./pools.ts";

export function sorted(odds: Odds<number>): Odds<number> {
  const { values, weights, total } = odds;
  if (values.every((value, i) => i === 0 || at(values, i - 1) < value)) return odds;
  const order = values.map((_, i) => i).sort((a, b) => at(values, a) - at(values, b));
  return new Odds(
    order.map((i) => at(values, i)),
    order.map((i) => at(weights, i)),
    total,
  );
}

export const lowest = (odds: Odds<number>): number => at(odds.values, 0);
export const highest = (odds: Odds<number>): number => at(odds.values, odds.values.length - 1);

/** Tries every pair of values. */
export function combine(a: Odds<number>, b: Odds<number>, operate: (x: number, y: number) => number): Odds<number> {
  return sorted(a.flatMap((x) => b.map((y) => operate(x, y))));
}

/** The weights side by side in one long number, `digits` hex digits each, the lowest value first. */
function packed(odds: Odds<number>, digits: number): bigint {
  const low = lowest(odds);
  const slots = new Array<string>(highest(odds) - low + 1).fill("0".repeat(digits));
  odds.values.forEach((value, i) => {
    slots[value - low] = at(odds.weights, i).toString(16).padStart(digits, "0");
  });
  return BigInt(`0x${slots.join("")}`);
}

/** Whether one long multiplication over `span` totals beats trying `pairs` pairs of values. */
export const isDense = (span: number, pairs: number): boolean => span <= Math.min(pairs / 2, 100_000);

/** Whether the values are consecutive and equally likely. */
const isDie = (odds: Odds<number>): boolean =>
  highest(odds) - lowest(odds) + 1 === odds.values.length && odds.weights.every((weight) => weight === 1n);

/** Each total's weight is the sum of a window as wide as the die. */
function plusDie(odds: Odds<number>, die: Odds<number>): Odds<number> {
  const [low, sides] = [lowest(odds), die.values.length];
  const weights = new Array<bigint>(highest(odds) - low + sides).fill(0n);
  odds.values.forEach((value, i) => {
    weights[value - low] = at(odds.weights, i);
  });
  let window = 0n;
  const ways = weights.map((entering, i) => {
    window += i < sides ? entering : entering - at(weights, i - sides);
    return window;
  });
  return consecutive(low + lowest(die), ways, odds.total * die.total);
}

/** With this few values on one side, packing costs more than it saves. */
const FEW_VALUES = 12;

function plusFew(odds: Odds<number>, few: Odds<number>): Odds<number> {
  const low = lowest(odds) + lowest(few);
  const ways = new Array<bigint>(highest(odds) + highest(few) - low + 1).fill(0n);
  odds.values.forEach((x, i) => {
    few.values.forEach((y, j) => {
      ways[x + y - low] = at(ways, x + y - low) + at(odds.weights, i) * at(few.weights, j);
    });
  });
  return consecutive(low, ways, odds.total * few.total);
}

/** The sum. Multiplying two packed numbers convolves their weights (Kronecker substitution). */
export function add(a: Odds<number>, b: Odds<number>): Odds<number> {
  if (a.values.length < b.values.length) return add(b, a);
  if (b.values.length === 1) {
    const shift = lowest(b);
    return new Odds(
      a.values.map((value) => value + shift),
      a.weights,
      a.total,
    );
  }
  const low = lowest(a) + lowest(b);
  const span = highest(a) + highest(b) - low + 1;
  if (!isDense(span, a.values.length * b.values.length)) return combine(a, b, (x, y) => x + y);
  if (isDie(a)) return plusDie(b, a);
  if (isDie(b)) return plusDie(a, b);
  if (b.values.length <= FEW_VALUES) return plusFew(a, b);
  const total = a.total * b.total;
  const digits = total.toString(16).length;
  const product = (packed(a, digits) * packed(b, digits)).toString(16).padStart(span * digits, "0");
  const ways: bigint[] = [];
  for (let i = 0; i < span; i++) ways.push(BigInt(`0x${product.slice(i * digits, (i + 1) * digits)}`));
  return consecutive(low, ways, total);
}

export const negate = ({ values, weights, total }: Odds<number>): Odds<number> =>
  new Odds(values.map((value) => 0 - value).reverse(), weights.toReversed(), total);
