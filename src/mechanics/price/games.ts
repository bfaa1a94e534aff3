import { allMarked, byGame } from "../shared/by-game.ts";
import { offerInSteps, offerRoundedOnce, type PriceRules, roundingEachStep, roundingOnce } from "./price.ts";

const v343: PriceRules = { scale: roundingEachStep, offer: offerInSteps, roleMarkups: {}, hasBlackMarket: false };
const v367: PriceRules = { ...v343, scale: roundingOnce, offer: offerRoundedOnce };

export const prices = byGame(
  { topic: "shop prices" },
  allMarked<PriceRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v367,
    slashem: { ...v343, roleMarkups: { barbarian: 3, rogue: 2, samurai: 2 }, hasBlackMarket: true },
  }),
);
