import { at } from "../lists.ts";
import { lcm } from "./chance.ts";
import { type Odds, Tally } from "./odds.ts";

interface Place<End> {
  readonly moves: Odds<number | End>;
  /** The ways to have left it so far, for each weight of its moves. */
  left: bigint;
}

/**
 * The exact odds of where a walk stands after at most `most` steps. A number is a place from which it goes on,
 * and anything else ends it. It is quicker than `repeat`, as it does not count the steps and adds the ends up only once.
 */
export function walk<End>(
  start: number,
  step: (place: number) => Odds<number | End>,
  most: number,
): Odds<number | End> {
  if (most === 1) return step(start);
  const places = new Map<number, Place<End>>();
  let going = new Map([[start, 1n]]);
  let scale = 1n;
  for (let steps = 0; steps < most && going.size; steps++) {
    for (const number of going.keys()) {
      if (places.has(number)) continue;
      const moves = step(number);
      places.set(number, { moves, left: 0n });
      scale = lcm(scale, moves.total);
    }
    const next = new Map<number, bigint>();
    places.forEach((place, number) => {
      const { values, weights, total } = place.moves;
      const share = (going.get(number) ?? 0n) * (scale / total);
      place.left = place.left * scale + share;
      for (let i = 0; share && i < values.length; i++) {
        const to = values[i];
        if (typeof to === "number") next.set(to, (next.get(to) ?? 0n) + share * at(weights, i));
      }
    });
    going = next;
  }
  const tally = new Tally<number | End>();
  for (const [number, ways] of going) tally.add(number, ways);
  for (const { moves, left } of places.values()) {
    moves.values.forEach((to, i) => {
      if (typeof to !== "number") tally.add(to, left * at(moves.weights, i));
    });
  }
  return tally.odds();
}
