// From a price back to the item, by Bayes' rule over the prices in price.ts.
import { oncePer, range } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Item } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { naturalPlus } from "../shared/natural-plus.ts";
import { type Deal, evenPrices, type PriceRules, type Ware, whyUnpriced } from "./price.ts";

export interface Fit extends Ware {
  /** The chance that a new item of this kind is in this state and gets this price. */
  readonly likelihood: Chance;
}

type States = (item: Item) => [Ware, Chance][];

const enchantmentsIn = oncePer((rules: PriceRules) =>
  oncePer(
    (tables: Tables): States =>
      oncePer((item: Item) =>
        naturalPlus(item, rules.growth, tables.wishes().seldomPositive)
          .entries()
          .map(([enchantment, chance]): [Ware, Chance] => [{ item, enchantment }, chance]),
      ),
  ),
);

/**
 * A clear potion is known for water at a glance, so holy water is a rival only when nothing else is.
 * One new potion in four is blessed or cursed (mkobj.c mksobj).
 */
function statesOf(item: Item, alone: boolean, enchantmentsOf: States): [Ware, Chance][] {
  if (item.name !== "potion of water" || !alone) return enchantmentsOf(item);
  return [
    [{ item, enchantment: 0 }, Chance.of(3, 4)],
    [{ item, enchantment: 0, holy: true }, Chance.of(1, 4)],
  ];
}

/** An item that was enchanted or placed can be better than any new one. */
const MADE_PLUSES = range(1, 9);

export interface Clue {
  readonly candidates: readonly Item[];
  /** One price, or the two that an offer of credit can stand for. */
  readonly prices: readonly number[];
  /** Where the hero knows it. */
  readonly enchantment?: number;
  readonly deal: Deal;
}

function fitsAmong({ candidates, prices, deal }: Clue, rules: PriceRules, states: States): Fit[] {
  const priced = candidates.filter((item) => !whyUnpriced(item, deal.status.has("identified")));
  return priced.flatMap((item) =>
    states(item).flatMap(([ware, chance]) => {
      const own = evenPrices(ware, deal, rules);
      const ways = own.filter((price) => prices.includes(price)).length;
      return ways ? [{ ...ware, likelihood: chance.times(Chance.of(ways, own.length)) }] : [];
    }),
  );
}

const plusIsHidden = ({ deal }: Clue, rules: PriceRules): boolean =>
  deal.trade === "sell" && Boolean(rules.paysOnlyForKnownPlus);

/** Every way in which one of these items, as it comes at random or as the hero knows it, could get this price. */
export function fitsOf(clue: Clue, rules: PriceRules, tables: Tables): Fit[] {
  const { enchantment, candidates } = clue;
  const hidden = plusIsHidden(clue, rules);
  return fitsAmong(clue, rules, (item) =>
    enchantment === undefined
      ? statesOf(item, candidates.length === 1, enchantmentsIn(rules)(tables)).map(([ware, chance]) => [
          hidden ? { ...ware, enchantment: 0 } : ware,
          chance,
        ])
      : [[{ item, enchantment }, Chance.of(1, 1)]],
  );
}

/** The enchantments that would explain a price which no random item gets. */
export const enchantedFits = (clue: Clue, rules: PriceRules): Ware[] =>
  clue.enchantment === undefined
    ? fitsAmong(clue, rules, (item) => MADE_PLUSES.map((enchantment) => [{ item, enchantment }, Chance.NEVER]))
    : [];
