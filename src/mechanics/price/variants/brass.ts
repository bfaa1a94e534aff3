// shk.c getprice, adjprice and set_cost
import { at } from "../../../lists.ts";
import { A_QUARTER_LESS, type PriceRules, roundingEachStep, suckerFactors } from "../price.ts";

/** From Charisma 3 up. */
const PERCENT_ADDED = [
  100, 90, 75, 60, 50, 40, 30, 20, 10, 0, -1, -2, -5, -10, -15, -20, -25, -30, -33, -35, -40, -45, -50,
];

export const asInBrass = (parent: PriceRules): PriceRules => ({
  ...parent,
  enchanted: (price, plus) => price * 5 * plus,
  // Even a halving takes off a part that is rounded down.
  scale: (price, factors) =>
    factors.reduce((sum, [times, over]) => sum + Math.trunc((sum * (times - over)) / over), price),
  buyerFactors: (deal) => [[100 + at(PERCENT_ADDED, deal.charisma - 3), 100], ...suckerFactors(deal)],
  // Each item of a stack is priced by itself.
  offer(base, { charisma, status, count }, stingy) {
    const share = Math.floor((base * 2 * charisma) / 100);
    const fair = base && Math.max(1, roundingEachStep(share, status.has("sucker") ? [[1, 3]] : []));
    return count * roundingEachStep(fair, stingy ? [A_QUARTER_LESS] : []);
  },
  charismaSells: true,
  paysOnlyForKnownPlus: true,
  assumes: "the item's usual material, with no erosion, proofing or poison, and that you do not aggravate monsters",
});
