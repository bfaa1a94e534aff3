import { RANDOM } from "../random/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import {
  charismaFactor,
  offerInSteps,
  offerRoundedOnce,
  type PriceRules,
  roundingEachStep,
  roundingOnce,
  suckerFactors,
} from "./price.ts";
import { asInBrass } from "./variants/brass.ts";
import { asInDnethack } from "./variants/dnethack.ts";
import { asInEvilhack } from "./variants/evilhack.ts";
import { asInHackem } from "./variants/hackem.ts";

const v343: PriceRules = {
  growth: RANDOM["3.4.3"].growth,
  outfit: ({ shirt, body }) => (shirt && !body ? "sucker" : undefined),
  nourishes: (item) => item.class === "food",
  enchanted: (price, plus) => price + 10 * plus,
  scale: roundingEachStep,
  buyerFactors: (deal) => [...suckerFactors(deal), charismaFactor(deal.charisma)],
  offer: offerInSteps,
  roleMarkups: {},
};
const v367: PriceRules = {
  ...v343,
  scale: roundingOnce,
  offer: (base, deal, stingy) => offerRoundedOnce(base, deal, stingy),
};

const slashMarket = { usual: [50, 25], dearStones: /^(luck|load|health)stone$/ } as const;
const slashem: PriceRules = { ...v343, roleMarkups: { barbarian: 3, rogue: 2, samurai: 2 }, blackMarket: slashMarket };
const cheaperMarket = { usual: [25, 15], dearStones: /^(luck|load)stone$/ } as const;
const withConvicts: PriceRules = { ...v367, blackMarket: { ...cheaperMarket, convict: [20, 12] } };

const assumes = "the item's usual material";
const dnethack: PriceRules = asInDnethack({ ...v343, assumes });

export const prices = byGame(
  { topic: "shop prices" },
  allMarked<PriceRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v367,
    slashem,
    slashthem: { ...slashem, floorTag: "each", blackMarket: { ...slashMarket, convict: [25, 12] } },
    xnethack: { ...v367, growth: RANDOM.xnethack.growth, assumes },
    evilhack: asInEvilhack(v367),
    hackem: asInHackem(withConvicts),
    splicehack: { ...v367, blackMarket: cheaperMarket, assumes },
    unnethack: { ...withConvicts, growth: RANDOM.unnethack.growth, floorTag: "stack" },
    dnethack,
    notdnethack: dnethack,
    notnotdnethack: dnethack,
    brass: asInBrass(v343),
  }),
);
