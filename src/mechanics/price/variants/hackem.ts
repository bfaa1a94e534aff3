// shk.c set_cost
import type { PriceRules } from "../price.ts";

export const asInHackem = (parent: PriceRules): PriceRules => ({
  ...parent,
  // The disguised price is for the whole stack.
  offer: (base, deal, stingy, item) =>
    item.name === "wand of nothing" && !deal.status.has("identified")
      ? parent.offer(100, { ...deal, count: 1 }, false, item)
      : parent.offer(base, deal, stingy, item),
  assumes: "the item's usual material, and no magical property",
});
