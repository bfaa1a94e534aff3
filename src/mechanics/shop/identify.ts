// From a price back to the item, by Bayes' rule over the prices in price.ts.
import { oncePer } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Item } from "../../tables/rows.ts";
import { naturalPlus } from "../natural-plus.ts";
import { CHEATS_ONE_IN, type Deal, pricesOf, type ShopRules, type Ware, whyUnpriced } from "./price.ts";

export interface Fit extends Ware {
  /** The chance that a new item of this kind is in this state and gets this price. */
  readonly likelihood: Chance;
}

const enchantmentsOf = oncePer((item: Item) =>
  naturalPlus(item)
    .entries()
    .map(([enchantment, chance]): [Ware, Chance] => [{ item, enchantment }, chance]),
);

/**
 * A clear potion is known for water at a glance, so holy water is a rival only when nothing else is.
 * One new potion in four is blessed or cursed (mkobj.c mksobj).
 */
function statesOf(item: Item, alone: boolean): [Ware, Chance][] {
  if (item.name !== "potion of water" || !alone) return enchantmentsOf(item);
  return [
    [{ item, enchantment: 0 }, Chance.of(3, 4)],
    [{ item, enchantment: 0, holy: true }, Chance.of(1, 4)],
  ];
}

/** Every way in which one of these items could get this price. */
export function fitsOf(candidates: readonly Item[], price: number, deal: Deal, rules: ShopRules): Fit[] {
  const priced = candidates.filter((item) => !whyUnpriced(item, deal.status.has("identified")));
  return priced.flatMap((item) =>
    statesOf(item, candidates.length === 1).flatMap(([ware, chance]) => {
      const prices = pricesOf(ware, deal, rules);
      const index = prices.indexOf(price);
      if (index < 0) return [];
      const cheat = prices.length === 1 ? Chance.NEVER : Chance.of(1, CHEATS_ONE_IN);
      return [{ ...ware, likelihood: chance.times(index ? cheat : cheat.opposite) }];
    }),
  );
}
