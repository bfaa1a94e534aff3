import { clamp, range } from "../../../lists.ts";
import { Odds } from "../../../odds/odds.ts";
import { choose, type HornRules } from "../horn.ts";

const BEST_ENCHANTMENT = 6;

/** apply.c use_unicorn_horn: one trouble is tried, or each if the horn is blessed, and enchantment sets the chance. */
export const slashem: Pick<HornRules, "cures" | "bestEnchantment"> = {
  bestEnchantment: BEST_ENCHANTMENT,
  cures(listed, { buc, enchantment }) {
    const tries = buc === "blessed" ? listed : 1;
    const tenths = 3 + clamp(enchantment, 0, BEST_ENCHANTMENT);
    return Odds.weighted(
      range(0, tries).map((n) => [n, choose(tries, n) * tenths ** n * (10 - tenths) ** (tries - n)]),
    );
  },
};
