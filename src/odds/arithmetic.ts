// Arithmetic on independent random numbers. Every result lists its values in rising order.
import { at } from "../lists.ts";
import { Odds } from "./odds.ts";
import { consecutive } from "./pools.ts";

export function sorted(odds: Odds<number>): Odds<number> {
  const { values, weights, total } = odds;
  if (values.every((value, i) => i === 0 || (values[i - 1] as number) < value)) return odds;
  const order = values.map((_, i) => i).sort((a, b) => at(values, a) - at(values, b));
  return new Odds(
    order.map((i) => at(values, i)),
    order.map((i) => at(weights, i)),
    total,
  );
}

export const lowest = (odds: Odds<number>): number => odds.values[0] as number;
export const highest = (odds: Odds<number>): number => odds.values[odds.values.length - 1] as number;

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

/** With this few terms on one side, packing costs more than it saves. */
const FEW_TERMS = 12;

type Term = readonly [value: number, weight: bigint];

/** Where the weight changes from one number to the next, and by how much, if that is seldom. A die has two steps. */
function stepsOf({ values, weights }: Odds<number>): Term[] | undefined {
  const steps: Term[] = [];
  for (let i = 0; i < values.length && steps.length <= FEW_TERMS; i++) {
    const [value, weight] = [at(values, i), at(weights, i)];
    const before = values[i - 1] === value - 1 ? at(weights, i - 1) : 0n;
    if (weight !== before) steps.push([value, weight - before]);
    if (values[i + 1] !== value + 1) steps.push([value + 1, -weight]);
  }
  return steps.length <= FEW_TERMS ? steps : undefined;
}

/** The first `span` coefficients of the product, term by term. */
function timesTerms({ values, weights }: Odds<number>, terms: readonly Term[], low: number, span: number): bigint[] {
  const ways = new Array<bigint>(span).fill(0n);
  for (const [shift, factor] of terms) {
    values.forEach((value, i) => {
      const slot = value + shift - low;
      if (slot < span) ways[slot] = at(ways, slot) + at(weights, i) * factor;
    });
  }
  return ways;
}

/** The sum's weights without a long multiplication, where `simple` has few steps or few values. */
function plusSimple(odds: Odds<number>, simple: Odds<number>, low: number, span: number): bigint[] | undefined {
  const steps = stepsOf(simple);
  if (steps) {
    const ways = timesTerms(odds, steps, low, span);
    for (let i = 1; i < span; i++) ways[i] = at(ways, i) + at(ways, i - 1);
    return ways;
  }
  if (simple.values.length > FEW_TERMS) return undefined;
  const terms = simple.values.map((value, i): Term => [value, at(simple.weights, i)]);
  return timesTerms(odds, terms, low, span);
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
  const total = a.total * b.total;
  const simply = plusSimple(a, b, low, span) ?? plusSimple(b, a, low, span);
  if (simply) return consecutive(low, simply, total);
  const digits = total.toString(16).length;
  const product = (packed(a, digits) * packed(b, digits)).toString(16).padStart(span * digits, "0");
  const ways: bigint[] = [];
  for (let i = 0; i < span; i++) ways.push(BigInt(`0x${product.slice(i * digits, (i + 1) * digits)}`));
  return consecutive(low, ways, total);
}

export const negate = ({ values, weights, total }: Odds<number>): Odds<number> =>
  new Odds(values.map((value) => 0 - value).reverse(), weights.toReversed(), total);
