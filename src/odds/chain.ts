// A step that is taken again and again: exact odds without listing every history.
import { at } from "../lists.ts";
import { gcd, lcm } from "./chance.ts";
import { Odds, Tally } from "./odds.ts";

/** How many steps at most. With "all" they go on until the chain is over. */
export type Most = number | "all";

export interface Chain<State> {
  readonly start: State;
  step(state: State): Odds<State>;
  /** States with the same key are merged, so it must hold all that the next step and the caller look at. */
  keyOf?(state: State): unknown;
  isOver(state: State): boolean;
}

export type Weights<State> = Map<State, bigint>;

/** The chain with one state for each key, and each step worked out once. */
function merged<State>({ start, step, keyOf, isOver }: Chain<State>): Chain<State> {
  const states = new Map<unknown, State>();
  const moves = new Map<State, Odds<State>>();
  const one = (state: State): State => {
    const key = keyOf?.(state);
    if (!states.has(key)) states.set(key, state);
    return states.get(key) as State;
  };
  const stepOnce = (state: State): Odds<State> => {
    let known = moves.get(state);
    if (!known) {
      known = keyOf ? step(state).map(one) : step(state);
      moves.set(state, known);
    }
    return known;
  };
  return { start: keyOf ? one(start) : start, step: stepOnce, isOver };
}

/** Where the weights are after one more step, and the factor by which their total grew. */
export function advance<State>(going: Weights<State>, step: Chain<State>["step"]): [Weights<State>, bigint] {
  let scale = 1n;
  for (const state of going.keys()) scale = lcm(scale, step(state).total);
  const next: Weights<State> = new Map();
  going.forEach((weight, state) => {
    const { values, weights, total } = step(state);
    const factor = scale / total;
    for (let i = 0; i < values.length; i++) {
      const to = values[i] as State;
      next.set(to, (next.get(to) ?? 0n) + weight * (factor * at(weights, i)));
    }
  });
  return [next, scale];
}

/** Takes at most `most` steps, and names each end. The last ends come first. */
function walk<State, End>(chain: Chain<State>, most: number, name: (state: State, steps: number) => End): Odds<End> {
  const { start, step, isOver } = merged(chain);
  const rounds: { readonly scale: bigint; readonly ends: [State, bigint][] }[] = [];
  let going: Weights<State> = new Map([[start, 1n]]);
  while (going.size) {
    const [next, scale] = advance(going, step);
    const ends: [State, bigint][] = [];
    const isLast = rounds.push({ scale, ends }) >= most;
    next.forEach((weight, state) => {
      if (!isLast && !isOver(state)) return;
      ends.push([state, weight]);
      next.delete(state);
    });
    going = next;
  }
  const tally = new Tally<End>();
  let later = 1n;
  for (let steps = rounds.length; steps > 0; steps--) {
    const { scale, ends } = at(rounds, steps - 1);
    for (const [state, weight] of ends.reverse()) tally.add(name(state, steps), weight * later);
    later *= scale;
  }
  return tally.odds(later);
}

/** Where a chain ends, and after how many steps. */
export const repeat = <State>(chain: Chain<State>, most: number): Odds<readonly [State, number]> =>
  walk(chain, most, (state, steps) => [state, steps]);

/** A step back to the same state changes nothing in the end. Dividing keeps the weights of a long chain short. */
function leaving<State>(state: State, exits: Weights<State>): Odds<State> {
  exits.delete(state);
  let divisor = 0n;
  for (const weight of exits.values()) divisor = gcd(weight, divisor);
  const tally = new Tally<State>();
  for (const [to, weight] of exits) tally.add(to, weight / divisor);
  return tally.odds();
}

/** States can come back without end, so each in turn is replaced by where it leads. */
function inTheEnd<State>(chain: Chain<State>): Odds<State> {
  const { start, step, isOver } = merged(chain);
  const rows = new Map<State, Weights<State>>([[start, new Map()]]);
  rows.forEach((row, state) => {
    const { values, weights } = step(state);
    values.forEach((to, i) => {
      row.set(to, at(weights, i));
      if (!isOver(to) && !rows.has(to)) rows.set(to, new Map());
    });
  });
  let exits = Odds.certain(start);
  for (const [state, own] of [...rows].reverse()) {
    rows.delete(state);
    exits = leaving(state, own);
    for (const row of rows.values()) {
      const entering = row.get(state);
      if (!entering) continue;
      row.delete(state);
      for (const [to, weight] of row) row.set(to, weight * exits.total);
      exits.values.forEach((to, i) => void row.set(to, (row.get(to) ?? 0n) + entering * at(exits.weights, i)));
    }
  }
  return exits;
}

/** Where a chain ends. */
export const endOf = <State>(chain: Chain<State>, most: Most): Odds<State> =>
  most === "all" ? inTheEnd(chain) : walk(chain, most, (state) => state);

/** The same try, made while it ends in `failure`: the last result, and the tries made. A rule forks on it only once. */
export function persist<Result>(once: Odds<Result>, failure: Result, most: number): Odds<readonly [Result, number]> {
  const fails = once.weights[once.values.indexOf(failure)] ?? 0n;
  const limit = fails ? most : 1;
  const total = once.total ** BigInt(limit);
  const ends: (readonly [Result, number])[] = [];
  const weights: bigint[] = [];
  let going = total;
  for (let tries = 1; tries <= limit; tries++) {
    const share = going / once.total;
    once.values.forEach((result, i) => {
      if (result === failure && tries < limit) return;
      ends.push([result, tries]);
      weights.push(share * at(once.weights, i));
    });
    going = share * fails;
  }
  return new Odds(ends, weights, total);
}
