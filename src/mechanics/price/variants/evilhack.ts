// shk.c getprice, get_cost, set_cost and shk_racial_adjustments
import { ownTable } from "../../../tables/tables.ts";
import { charismaFactor, type Deal, type Factor, offerRoundedOnce, type PriceRules, suckerFactors } from "../price.ts";
import type { ShopRaces } from "../schemas.ts";

const EVEN: Factor = [1, 1];

/** A discount for race takes the place of the one for Charisma. */
function buyersCharm({ charisma, raceFactor: [times, over] = EVEN }: Deal): Factor {
  if (charisma <= 10) return charismaFactor(charisma);
  if (charisma < 18 || times < over) return EVEN;
  return charisma === 18 ? [11, 12] : [5, 6];
}

function sellersCharm({ charisma }: Deal): Factor {
  if (charisma >= 18) return charisma === 18 ? [3, 2] : [5, 3];
  return charisma >= 16 ? [4, 3] : EVEN;
}

export const asInEvilhack = (parent: PriceRules): PriceRules => ({
  ...parent,
  buyerFactors: (deal) => [...suckerFactors(deal), deal.raceFactor ?? EVEN, buyersCharm(deal)],
  offer(base, deal, stingy) {
    const [times, over] = deal.raceFactor ?? EVEN;
    return offerRoundedOnce(base, deal, stingy, [sellersCharm(deal), [over, times]]);
  },
  nourishes: (item, deal) =>
    parent.nourishes(item, deal) || (deal.race === "vampire" && /^potion of (vampire )?blood$/.test(item.name)),
  capsOffers: true,
  charismaSells: true,
  raceFactors: ownTable<ShopRaces>("shop-races.json"),
  assumes: "the item's usual material and quality, with no erosion, proofing or magical property",
});
