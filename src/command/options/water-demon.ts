// What bears on a water demon's wish, for dipping and quaffing alike.
import type { Summoner, WaterDemon } from "../../mechanics/shared/fountain.ts";
import { integer } from "../kinds.ts";
import { AGGRAVATE_RING } from "./aggravate.ts";

export const demonDepth = integer("The dungeon level, for a water demon's wish", 1, 100)
  .phrase((n) => `dungeon level ${n}`)
  .default(5);

export function aggravateNote({ status }: Summoner, { aggravated }: WaterDemon): string | undefined {
  if (!aggravated) return undefined;
  return status.has("aggravate")
    ? `The ${AGGRAVATE_RING} doubles the depth that a wish goes by.`
    : `A worn ${AGGRAVATE_RING} makes a wish rarer: add status:aggravate.`;
}
