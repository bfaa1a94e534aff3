// Exact odds of dice that are rerolled or explode, whose faces are not equally likely.
import { at, range } from "../lists.ts";
import { add, highest, lowest, sorted } from "./arithmetic.ts";
import { Odds } from "./odds.ts";
import { binomials, consecutive } from "./pools.ts";

/** Ends included. */
export interface Faces {
  readonly low: number;
  readonly high: number;
}

export interface Die {
  readonly sides: number;
  /** These faces are thrown again: once, or until another comes up. */
  readonly reroll?: Faces & { readonly once: boolean };
  /** These faces add another throw of the same die. */
  readonly explode?: Faces;
}

/** Without a cap there would be no last total to list. */
export const MOST_EXPLOSIONS = 10;

export const isPlain = ({ reroll, explode }: Die): boolean => !reroll && !explode;
export const sizeOf = (faces?: Faces): number => (faces ? faces.high - faces.low + 1 : 0);
export const includes = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.low && face <= faces.high;

function faceOdds({ sides, reroll }: Die): Odds<number> {
  const [atOnce, onReroll] = reroll?.once ? [sides, sizeOf(reroll)] : [1, 0];
  return Odds.weighted(range(1, sides).map((face) => [face, (includes(reroll, face) ? 0 : atOnce) + onReroll]));
}

export function dieOdds(die: Die): Odds<number> {
  const face = faceOdds(die);
  const explodes = (n: number): boolean => includes(die.explode, n);
  if (!face.values.some(explodes)) return face;
  const [going, stopping] = [face.where(explodes), face.entries().filter(([n]) => !explodes(n))];
  let rest = face;
  for (let left = MOST_EXPLOSIONS; left > 0; left--) {
    const { total } = rest;
    const onward = add(rest, going);
    const scale = (total * going.total) / onward.total;
    rest = sorted(
      Odds.weighted([
        ...stopping.map(([n, { ways }]) => [n, ways * total] as const),
        ...onward.values.map((n, i) => [n, at(onward.weights, i) * scale] as const),
      ]),
    );
  }
  return rest;
}

/** Up to this many faces, the recurrence beats long multiplication. */
export const FEW_FACES = 70;

/** The coefficients of a polynomial's power, each from the earlier ones (J. C. P. Miller's recurrence). */
function byRecurrence(die: Odds<number>, count: number): Odds<number> {
  const [low, first] = [lowest(die), at(die.weights, 0)];
  const ways = [first ** BigInt(count)];
  for (let k = 1; k <= count * (highest(die) - low); k++) {
    let sum = 0n;
    for (let i = 1; i < die.values.length && at(die.values, i) - low <= k; i++) {
      const step = at(die.values, i) - low;
      sum += BigInt(step * (count + 1) - k) * at(die.weights, i) * at(ways, k - step);
    }
    ways.push(sum / (BigInt(k) * first));
  }
  return consecutive(count * low, ways, die.total ** BigInt(count));
}

export function sumOf(die: Odds<number>, count: number): Odds<number> {
  if (count === 1) return die;
  if (die.values.length <= FEW_FACES && count > 2) return byRecurrence(die, count);
  const half = sumOf(die, count >> 1);
  const even = add(half, half);
  return count % 2 ? add(even, die) : even;
}

/**
 * The total of the `keep` highest of `count` dice. It deals out the faces from the highest down, and follows only
 * the deals that have placed fewer than `keep` dice: after that, the rest only need counting.
 */
export function highestOf(die: Odds<number>, count: number, keep: number): Odds<number> {
  const credit = (ways: Map<number, bigint>, from: Map<number, bigint>, shift: number, factor: bigint): void => {
    for (const [sum, n] of from) ways.set(sum + shift, (ways.get(sum + shift) ?? 0n) + n * factor);
  };
  const deals = range(0, keep - 1).map((placed) => ({
    sums: new Map(placed ? [] : [[0, 1n]]),
    choices: binomials(count - placed, keep - placed - 1),
  }));
  const totals = new Map<number, bigint>();
  let below = die.total;
  for (const [face, { ways }] of die.entries().reverse()) {
    below -= ways;
    const fewestBelow = below ** BigInt(count - keep + 1);
    // The fullest deals go first, so that none takes this face twice.
    for (let placed = keep - 1; placed >= 0; placed--) {
      const { sums, choices } = at(deals, placed);
      let enough = (ways + below) ** BigInt(count - placed);
      choices.forEach((choice, tied) => {
        const factor = choice * ways ** BigInt(tied);
        enough -= factor * fewestBelow * below ** BigInt(keep - 1 - placed - tied);
        if (tied) credit(at(deals, placed + tied).sums, sums, tied * face, factor);
      });
      credit(totals, sums, (keep - placed) * face, enough);
    }
  }
  return sorted(Odds.weighted(totals));
}
