// What a shopkeeper asks and offers: shk.c getprice, get_cost and set_cost.

import type { Hero } from "../../hero/hero.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Item } from "../../tables/rows.ts";

export const HUNGERS = ["hungry", "weak", "fainting"] as const;
export const MARKED_ROLES = ["barbarian", "rogue", "samurai"] as const;
export const SHOP_STATUS = ["sucker", "angry", "identified", ...HUNGERS, ...MARKED_ROLES, "black-market"] as const;
export type ShopStatus = (typeof SHOP_STATUS)[number];

export interface Deal extends Pick<Hero, "charisma"> {
  readonly trade: "buy" | "sell";
  readonly count: number;
  readonly status: ReadonlySet<ShopStatus>;
}

export interface Ware {
  readonly item: Item;
  readonly enchantment: number;
  /** For water: holy or unholy. */
  readonly holy?: boolean;
}

type Factor = readonly [times: number, over: number];

export interface PriceRules {
  readonly scale: (price: number, factors: readonly Factor[]) => number;
  readonly offer: (base: number, share: Factor, stingy: boolean) => number;
  readonly roleMarkups: Readonly<Partial<Record<ShopStatus, number>>>;
  readonly hasBlackMarket: boolean;
}

/** The part that is added or taken off is rounded down at each step. A halving is itself rounded down. */
export const roundingEachStep: PriceRules["scale"] = (price, factors) =>
  factors.reduce(
    (sum, [times, over]) =>
      2 * times === over ? Math.floor(sum / 2) : sum + Math.trunc((sum * (times - over)) / over),
    price,
  );

export const roundingOnce: PriceRules["scale"] = (price, factors) => {
  const [times, over] = factors.reduce<Factor>((a, b) => [a[0] * b[0], a[1] * b[1]], [1, 1]);
  return Math.floor((2 * price * times + over) / (2 * over));
};

const A_QUARTER_LESS: Factor = [3, 4];
const A_THIRD_MORE: Factor = [4, 3];

export const offerInSteps: PriceRules["offer"] = (base, [, over], stingy) =>
  roundingEachStep(Math.floor(base / over), stingy ? [A_QUARTER_LESS] : []);

export const offerRoundedOnce: PriceRules["offer"] = (base, share, stingy) =>
  base && Math.max(1, roundingOnce(base, stingy && base > 1 ? [share, A_QUARTER_LESS] : [share]));

/** Each band of Charisma, by its highest member. */
export const CHARISMA_BANDS: readonly (readonly [upTo: number, Factor])[] = [
  [5, [2, 1]],
  [7, [3, 2]],
  [10, A_THIRD_MORE],
  [15, [1, 1]],
  [17, A_QUARTER_LESS],
  [18, [2, 3]],
  [25, [1, 2]],
];

const isGemOrGlass = (item: Item): boolean => item.class === "gem" && item.material !== "mineral";

/** Why Pythia gives no price for this item, if it gives none. */
export function whyUnpriced(item: Item, identified: boolean): string | undefined {
  if (item.class === "coin") return "gold has no price";
  if (/^(corpse|tin|egg|torch|glob of .*)$/.test(item.name))
    return `the price of this kind of item depends on more than its name`;
  return isGemOrGlass(item) && !identified
    ? "shopkeepers price unidentified gems and glass by a secret of each game"
    : undefined;
}

export function basePrice({ item, enchantment, holy }: Ware): number {
  if (item.name === "potion of water" && !holy) return 0;
  return item.price + (item.class === "weapon" || item.class === "armor" ? 10 * Math.max(0, enchantment) : 0);
}

function blackMarketMarkup({ class: kind, magical, name }: Item): number {
  const isMagic =
    ["ring", "amulet", "potion", "scroll", "spellbook", "wand"].includes(kind) ||
    /^(luck|load|health)stone$/.test(name);
  return isMagic || magical ? 50 : 25;
}

function asking(ware: Ware, { charisma, status }: Deal, surcharged: boolean, rules: PriceRules): number {
  const hunger = ware.item.class === "food" ? HUNGERS.findIndex((word) => status.has(word)) + 2 : 1;
  const factors = [surcharged, status.has("sucker")].filter(Boolean).map(() => A_THIRD_MORE);
  factors.push(CHARISMA_BANDS.find(([upTo]) => charisma <= upTo)?.[1] ?? [1, 2]);
  let price = Math.max(1, rules.scale(basePrice(ware) * hunger || 5, factors));
  for (const word of status) price *= rules.roleMarkups[word] ?? 1;
  if (status.has("angry")) price += Math.ceil(price / 3);
  return rules.hasBlackMarket && status.has("black-market") ? price * blackMarketMarkup(ware.item) : price;
}

/** One time in four, a shopkeeper makes the most of an item that the hero cannot name. */
export const CHEATS_ONE_IN = 4;

const canBeCheated = (item: Item, { trade, status }: Deal): boolean =>
  item.appearance !== undefined && !status.has("identified") && (trade === "buy" || item.class !== "gem");

/** For the whole stack. */
function priceOf(ware: Ware, deal: Deal, cheated: boolean, rules: PriceRules): number {
  if (deal.trade === "buy") return deal.count * asking(ware, deal, cheated, rules);
  return rules.offer(deal.count * basePrice(ware), [1, deal.status.has("sucker") ? 3 : 2], cheated);
}

export function quote(ware: Ware, deal: Deal, rules: PriceRules, dice: Dice): Outcome<{ readonly price: number }> {
  const cheated = canBeCheated(ware.item, deal) && dice.chance(1, CHEATS_ONE_IN);
  return { says: [], values: { price: priceOf(ware, deal, cheated, rules) } };
}

/** The usual price, then the other one if there is one. */
export function pricesOf(ware: Ware, deal: Deal, rules: PriceRules): number[] {
  const usual = priceOf(ware, deal, false, rules);
  const cheated = canBeCheated(ware.item, deal) ? priceOf(ware, deal, true, rules) : usual;
  return cheated === usual ? [usual] : [usual, cheated];
}
