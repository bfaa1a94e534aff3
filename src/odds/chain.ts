import { Chance, lcm } from "./chance.ts";
import { Odds } from "./odds.ts";

export interface Chain<State> {
  readonly start: State;
  readonly step: (state: State) => Odds<State>;
  /** States with the same key are merged, so the key must hold all that the next step and the caller look at. */
  readonly keyOf: (state: State) => string;
  readonly isOver: (state: State) => boolean;
}

/** The exact odds of where a repeated step ends, and after how many steps, taking at most `most`. */
export function repeat<State>(
  { start, step, keyOf, isOver }: Chain<State>,
  most: number,
): Odds<readonly [State, number]> {
  const states = new Map<string, State>();
  const merged = (state: State): State => {
    const key = keyOf(state);
    if (!states.has(key)) states.set(key, state);
    return states.get(key) as State;
  };
  const moves = new Map<State, Odds<State>>();
  const movesFrom = (state: State): Odds<State> => {
    const known = moves.get(state) ?? step(state).map(merged);
    moves.set(state, known);
    return known;
  };
  const ends: [readonly [State, number], Chance][] = [];
  let going = new Map([[merged(start), 1n]]);
  let total = 1n;
  for (let steps = 1; going.size; steps++) {
    const scale = [...going.keys()].reduce((multiple, state) => lcm(multiple, movesFrom(state).total), 1n);
    const next = new Map<State, bigint>();
    for (const [state, weight] of going) {
      const { values, weights, total: outOf } = movesFrom(state);
      const share = weight * (scale / outOf);
      values.forEach((to, i) => void next.set(to, (next.get(to) ?? 0n) + share * (weights[i] ?? 0n)));
    }
    total *= scale;
    for (const [state, weight] of next) {
      if (steps < most && !isOver(state)) continue;
      ends.push([[state, steps], new Chance(weight, total)]);
      next.delete(state);
    }
    going = next;
  }
  return Odds.proportional(ends.reverse());
}
