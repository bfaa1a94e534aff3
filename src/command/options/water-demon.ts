// What bears on a water demon's wish, for dipping and quaffing alike.
import type { Hero } from "../../hero/hero.ts";
import type { Summoner, WaterDemon } from "../../mechanics/shared/fountain.ts";
import type { Context } from "../define.ts";
import { integer } from "../kinds.ts";

const RING = "ring of aggravate monster";

export const demonDepth = integer("The dungeon level, for a water demon's wish", 1, 100)
  .phrase((n) => `dungeon level ${n}`)
  .default(5);

export const AGGRAVATE_ALIASES = { aggravate: ["aggravate monster", RING] };

export const aggravateWord = ({ wearing }: Partial<Hero>): "aggravate" | undefined =>
  wearing?.some(({ item }) => item.name === RING) ? "aggravate" : undefined;

export function aggravateNote({ status }: Summoner, { aggravated }: WaterDemon): string | undefined {
  if (!aggravated) return undefined;
  return status.has("aggravate")
    ? `The ${RING} doubles the depth that a wish goes by.`
    : `A worn ${RING} makes a wish rarer: add status:aggravate.`;
}

export function sayIfAggravateIsIdle({ status }: Summoner, { rules, game, origin, caveat }: Context<WaterDemon>): void {
  if (status.has("aggravate") && !rules.aggravated && origin("status") === "typed")
    caveat(`In ${game.title} aggravate monster makes no difference.`);
}
