// dNetHack's odds follow the worth of each gift so far, so the planner goes no further than the next one.
import { arrivesAs } from "../../sacrifice/variants/dnethack-gifts.ts";
import { wantsGift } from "../goal.ts";
import { drawFor, livingPrayers, onlyIfNext, risksGifts } from "../limits.ts";
import type { AltarRules, Limit } from "../rules.ts";

const BY_WORTH = "the odds after a gift depend on which one it was";

const noGiftOnTheWay: Limit = (goal, rested, rules) =>
  goal === "pray" && risksGifts(goal, rested) && rested.level >= rules.lowestGiftLevel
    ? `a gift may come before your Luck outweighs the luckstone, and ${BY_WORTH}. Drop the stone, and ask with luckstone:none`
    : undefined;

const noBotchedGift: Limit = (goal, rested, rules) =>
  wantsGift(goal) && drawFor(rested, rules).some((name) => arrivesAs(rested, name) !== name)
    ? `your next gift may arrive as a plain item, and ${BY_WORTH}. /sacrifice shows the odds of one offering`
    : undefined;

export const asInDnethack = (parent: AltarRules): AltarRules => ({
  ...parent,
  limits: [...parent.limits, livingPrayers(["vampire"]), noGiftOnTheWay, noBotchedGift, onlyIfNext(BY_WORTH, [0])],
  barTo: (name, { artifacts }) => (artifacts.names.includes(name) ? `${name} already exists` : undefined),
});
