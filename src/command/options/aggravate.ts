// The ring of aggravate monster, as a word of `status` wherever depth counts.
import type { Hero } from "../../hero/hero.ts";
import type { Context } from "../define.ts";

export const AGGRAVATE_RING = "ring of aggravate monster";

export const AGGRAVATE_ALIASES = { aggravate: ["aggravate monster", AGGRAVATE_RING] };

/** In a question. */
export const AGGRAVATE = /\baggravat/;

export const aggravateWord = ({ wearing }: Partial<Hero>): "aggravate" | undefined =>
  wearing?.some(({ item }) => item.name === AGGRAVATE_RING) ? "aggravate" : undefined;

/** `aggravated` is the game's rule for the ring, if it has one. */
export function sayIfAggravateIsIdle(
  status: ReadonlySet<string>,
  aggravated: ((depth: number) => number) | undefined,
  { game, origin, caveat }: Context,
): void {
  if (status.has("aggravate") && !aggravated && origin("status") === "typed")
    caveat(`In ${game.title} aggravate monster makes no difference.`);
}
