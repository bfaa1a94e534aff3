// shk.c get_cost, set_cost and get_cost_of_shop_item
import type { PriceRules } from "../price.ts";

/** The body armor that leaves a shirt showing (obj.h arm_blocks_upper_body). */
const BELOW_THE_WAIST = ["Hawaiian shorts", "waistcloth"];

export const asInDnethack = (parent: PriceRules): PriceRules => ({
  ...parent,
  outfit({ shirt, body }) {
    if (body === "Hawaiian shorts") return "sucker";
    if (!shirt || (body && !BELOW_THE_WAIST.includes(body))) return undefined;
    return shirt === "Hawaiian shirt" ? "sucker" : "plain-shirt";
  },
  hasPlainShirts: true,
  floorTag: "stack",
});
