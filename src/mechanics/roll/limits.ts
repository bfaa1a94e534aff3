// Bounds the work of an expression before any of it is done.

import { isDense } from "../../odds/arithmetic.ts";
import { FEW_FACES, isPlain, MOST_EXPLOSIONS, sizeOf } from "../../odds/die.ts";
import { grouped } from "../../words.ts";
import { type Call, type Expression, type Notation, operate, type Pool, termsOf } from "./expression.ts";
import { refuse } from "./scanner.ts";

export const LIMITS = {
  dice: 200,
  totals: 25_000,
  size: 1e12,
  rnz: 100_000,
  steps: 3_000_000,
  mixed: 1_000_000,
  compared: 300_000,
} as const;

/** What can be known of an expression without computing its odds. */
interface Extent {
  readonly low: number;
  readonly high: number;
  /** At most this many different totals. */
  readonly totals: number;
  readonly dice: number;
  /** The length of its weights, in 64-bit words. */
  readonly words: number;
  readonly steps: number;
}

function checked(extent: Extent): Extent {
  const { low, high, dice, steps } = extent;
  const totals = Math.min(extent.totals, high - low + 1);
  if (dice > LIMITS.dice) refuse(`the limit is ${LIMITS.dice} dice in one roll`);
  if (totals > LIMITS.totals) refuse(`the limit is ${grouped(LIMITS.totals)} possible totals`);
  if (Math.max(-low, high) > LIMITS.size) refuse(`the limit for a total is ${grouped(LIMITS.size)}`);
  if (steps > LIMITS.steps) refuse(`the limit is ${grouped(LIMITS.steps)} steps of work, so use fewer or smaller dice`);
  return { low, high, totals, dice, words: extent.words, steps };
}

/** For dice that are rerolled or explode, which have no closed form. */
function unevenExtent({ count, sides, reroll, explode, keep }: Omit<Pool, "kind">): Extent {
  const throws = explode ? 1 + MOST_EXPLOSIONS : 1;
  const never = reroll?.once ? undefined : reroll;
  const low = never?.low === 1 ? never.high + 1 : 1;
  const high = throws * (never?.high === sides ? never.low - 1 : sides);
  const kept = keep?.count ?? count;
  const [faces, totals] = [high - low + 1, kept * (high - low) + 1];
  const words = (count * throws * Math.log2(sides) * (reroll?.once ? 2 : 1)) / 64;
  const oneDie = (explode ? 2 + sizeOf(explode) / sides : 1) * 2 * faces * throws * (1 + words / count);
  const summing = count === 1 ? 0 : faces <= FEW_FACES ? 3 + faces / 16 : 12;
  const pool = keep ? faces * kept * ((kept * (kept - 1) * faces) / 16 + 2 * kept + words) : summing * totals;
  return { low: kept * low, high: kept * high, totals, dice: count, words, steps: oneDie + pool * (1 + words) };
}

function poolExtent(pool: Omit<Pool, "kind">): Extent {
  const { count, sides, keep } = pool;
  if (count < 1) refuse("roll at least 1 die");
  if (sides < 1) refuse("a die needs at least 1 side");
  const kept = keep?.count ?? count;
  if (kept < 1 || kept > count) refuse(`keep from 1 to ${count} of ${count} dice`);
  if (!isPlain(pool)) return unevenExtent(pool);
  const words = (count * Math.log2(sides)) / 64;
  const totals = kept * (sides - 1) + 1;
  const steps = (keep ? (kept * sides * (totals + 4 * kept)) / 8 : totals) * (1 + words / 2);
  return { low: kept, high: kept * sides, totals, dice: count, words, steps };
}

function callExtent({ name, x, y }: Call, cap: number): Extent {
  if (name === "d") return poolExtent({ count: x, sides: y });
  if (x < 1) refuse(`${name} needs a number of 1 or more`);
  const one = (low: number, high: number, totals: number, words: number): Extent => {
    return { low, high, totals, dice: 1, words, steps: totals };
  };
  if (name === "rne") return one(1, cap, cap, (cap * Math.log2(x + 2)) / 64);
  if (name === "rnz" && x > LIMITS.rnz) refuse(`the limit for rnz is ${grouped(LIMITS.rnz)}`);
  if (name === "rnz") return one(Math.floor(x / (2 * cap)), 2 * cap * x, Math.min(2000 * cap, 2 * cap * x), 0.5);
  const low = name === "rnd" ? 1 : name === "rn1" ? y : 0;
  return one(low, low + x - 1, x, Math.log2(x * 64) / 64);
}

function extentOf(expression: Expression, cap: number): Extent {
  switch (expression.kind) {
    case "number":
      return { low: expression.value, high: expression.value, totals: 1, dice: 0, words: 0, steps: 0 };
    case "pool":
      return checked(poolExtent(expression));
    case "call":
      return checked(callExtent(expression, cap));
    case "group":
      return extentOf(expression.inner, cap);
    case "negative": {
      const inner = extentOf(expression.inner, cap);
      return checked({ ...inner, low: -inner.high, high: -inner.low, steps: inner.steps + inner.totals });
    }
    case "operation": {
      const { operator } = expression;
      const [a, b] = [extentOf(expression.left, cap), extentOf(expression.right, cap)];
      if (operator === "/" && b.low <= 0 && b.high >= 0) refuse("the divisor's range includes 0");
      const corners = [a.low, a.high].flatMap((x) => [b.low, b.high].map((y) => operate(operator, x, y)));
      const [low, high] = [Math.min(...corners), Math.max(...corners)];
      const [pairs, span, words] = [a.totals * b.totals, high - low + 1, a.words + b.words];
      const isSum = (operator === "+" || operator === "-") && isDense(span, pairs);
      const steps = a.steps + b.steps + (isSum ? 2 * span : 3 * pairs) * (1 + words);
      return checked({ low, high, totals: pairs, dice: a.dice + b.dice, words, steps });
    }
  }
}

function stepsOf({ expression, test }: Notation, cap: number): number {
  const total = extentOf(expression, cap);
  if (!test) return total.steps;
  const target = extentOf(test.target, cap);
  return checked({ ...total, dice: total.dice + target.dice, steps: total.steps + target.steps }).steps;
}

/** About 5 ms of work. */
const QUICK_STEPS = 12_000;

/** Whether the odds and the throws together are light enough for the event loop. Refuses as `checkLimits` does. */
export function isQuick(notation: Notation, cap: number, times: number): boolean {
  const forOdds = checkLimits(notation, cap);
  const forThrows = termsOf(notation).map((term) => {
    const { dice, totals, high } = extentOf(term, cap);
    if (term.kind === "pool" || term.name === "d")
      return times * dice * ("explode" in term ? 5 + 5 * MOST_EXPLOSIONS : 5);
    // A game's function is drawn from its list of totals, and rnz first counts through its whole range.
    return (
      (term.name === "rnl" ? 3 : 0.5) * totals +
      (times * totals) / 10 +
      (term.name === "rnz" ? 10 * cap ** 2 + high / 50 : 0)
    );
  });
  return forThrows.reduce((sum, steps) => sum + steps, forOdds) <= QUICK_STEPS;
}

/** Refuses a roll that is invalid or past a limit, or else roughly counts its steps. `cap` is the most that rne gives. */
export function checkLimits(notation: Notation, cap: number): number {
  const steps = stepsOf(notation, cap);
  const terms = termsOf(notation);
  // Uneven weights make each step of a sum several times dearer, and its fractions slow to reduce.
  const isMixed = terms.length > 1 && terms.some((term) => (term.kind === "call" ? term.name === "rnz" : term.keep));
  if (isMixed && steps > LIMITS.mixed)
    refuse(`the limit beside rnz or a keep is ${grouped(LIMITS.mixed)} steps of work, so use fewer or smaller dice`);
  return steps;
}
