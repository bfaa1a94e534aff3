// What a shopkeeper asks and offers: shk.c getprice, get_cost and set_cost.

import type { Hero } from "../../hero/hero.ts";
import { unique } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Item } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import type { Growth } from "../random/random.ts";

export const HUNGERS = ["hungry", "weak", "fainting"] as const;
export const MARKED_ROLES = ["barbarian", "rogue", "samurai", "convict"] as const;
export const SHOP_STATUS = [
  "sucker",
  "angry",
  "identified",
  ...HUNGERS,
  ...MARKED_ROLES,
  "black-market",
  "plain-shirt",
] as const;
export type ShopStatus = (typeof SHOP_STATUS)[number];

export interface Deal extends Pick<Hero, "charisma"> {
  readonly trade: "buy" | "sell";
  readonly count: number;
  readonly status: ReadonlySet<ShopStatus>;
  /** What this shopkeeper charges the hero's race, where that counts. */
  readonly raceFactor?: Factor;
  readonly race?: string;
}

export interface Ware {
  readonly item: Item;
  readonly enchantment: number;
  /** For water: holy or unholy. */
  readonly holy?: boolean;
}

export type Factor = readonly [times: number, over: number];

/** For magical goods, and for the rest. */
export type Markups = readonly [magic: number, plain: number];

/** What a worn outfit tells a shopkeeper, given the names of what no cloak hides. */
export type Outfit = (worn: { readonly shirt?: string; readonly body?: string }) => ShopStatus | undefined;

export interface PriceRules {
  /** How a new item's enchantment grows. */
  readonly growth: Growth;
  readonly outfit: Outfit;
  /** Whether hunger raises its price. */
  readonly nourishes: (item: Item, deal: Deal) => boolean;
  /** What a bare "(100 zorkmids)" after an item on the floor is for, in a game that prints it. */
  readonly floorTag?: "each" | "stack";
  readonly enchanted: (price: number, plus: number) => number;
  readonly scale: (price: number, factors: readonly Factor[]) => number;
  /** What the hero's person adds to a price, in order. */
  readonly buyerFactors: (deal: Deal) => Factor[];
  /** For the whole stack, from the base price of one. */
  readonly offer: (base: number, deal: Deal, stingy: boolean, item: Item) => number;
  /** An offer never beats the shopkeeper's own price. */
  readonly capsOffers?: true;
  readonly charismaSells?: true;
  readonly hasPlainShirts?: true;
  readonly paysOnlyForKnownPlus?: true;
  readonly roleMarkups: Readonly<Partial<Record<ShopStatus, number>>>;
  readonly blackMarket?: { readonly usual: Markups; readonly convict?: Markups; readonly dearStones: RegExp };
  /** By the shopkeeper's race, then the hero's. */
  readonly raceFactors?: (tables: Tables) => Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** What else moves a price in this game, and is taken to be absent. */
  readonly assumes?: string;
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

export const A_QUARTER_LESS: Factor = [3, 4];
const A_THIRD_MORE: Factor = [4, 3];

const shareOf = ({ status }: Deal): Factor => [1, status.has("sucker") ? 3 : 2];

export const offerInSteps: PriceRules["offer"] = (base, deal, stingy) =>
  roundingEachStep(Math.floor((deal.count * base) / shareOf(deal)[1]), stingy ? [A_QUARTER_LESS] : []);

export function offerRoundedOnce(base: number, deal: Deal, stingy: boolean, more: readonly Factor[] = []): number {
  const worth = deal.count * base;
  return (
    worth &&
    Math.max(1, roundingOnce(worth, [shareOf(deal), ...more, ...(stingy && worth > 1 ? [A_QUARTER_LESS] : [])]))
  );
}

/** Each band of Charisma, by its highest member. */
const CHARISMA_BANDS: readonly (readonly [upTo: number, Factor])[] = [
  [5, [2, 1]],
  [7, [3, 2]],
  [10, A_THIRD_MORE],
  [15, [1, 1]],
  [17, A_QUARTER_LESS],
  [18, [2, 3]],
  [25, [1, 2]],
];

export const charismaFactor = (charisma: number): Factor =>
  CHARISMA_BANDS.find(([upTo]) => charisma <= upTo)?.[1] ?? [1, 2];

/** A plain shirt counts against a buyer only. */
export const suckerFactors = ({ status }: Deal): Factor[] =>
  status.has("sucker") || status.has("plain-shirt") ? [A_THIRD_MORE] : [];

const isGemOrGlass = (item: Item): boolean => item.class === "gem" && item.material !== "mineral";

/** Why Pythia gives no price for this item, if it gives none. */
export function whyUnpriced(item: Item, identified: boolean): string | undefined {
  if (item.class === "coin") return "gold has no price";
  if (/^(corpse|tin|egg|torch|IC|glob of .*)$/.test(item.name))
    return `the price of this kind of item depends on more than its name`;
  return isGemOrGlass(item) && !identified
    ? "shopkeepers price unidentified gems and glass by a secret of each game"
    : undefined;
}

export function basePrice({ item, enchantment, holy }: Ware, rules: PriceRules): number {
  if (item.name === "potion of water" && !holy) return 0;
  const counts = enchantment > 0 && (item.class === "weapon" || item.class === "armor");
  return counts ? rules.enchanted(item.price, enchantment) : item.price;
}

function blackMarketMarkup(
  { class: kind, magical, name }: Item,
  { status }: Deal,
  { blackMarket }: PriceRules,
): number {
  if (!blackMarket || !status.has("black-market")) return 1;
  const [magic, plain] = (status.has("convict") && blackMarket.convict) || blackMarket.usual;
  const isDear =
    ["ring", "amulet", "potion", "scroll", "spellbook", "wand"].includes(kind) || blackMarket.dearStones.test(name);
  return isDear || magical ? magic : plain;
}

function asking(ware: Ware, deal: Deal, surcharged: boolean, rules: PriceRules): number {
  const { status } = deal;
  const hunger = rules.nourishes(ware.item, deal) ? HUNGERS.findIndex((word) => status.has(word)) + 2 : 1;
  const factors = (surcharged ? [A_THIRD_MORE] : []).concat(rules.buyerFactors(deal));
  let price = Math.max(1, rules.scale(basePrice(ware, rules) * hunger || 5, factors));
  for (const word of status) price *= rules.roleMarkups[word] ?? 1;
  if (status.has("angry")) price += Math.ceil(price / 3);
  return price * blackMarketMarkup(ware.item, deal, rules);
}

/** One time in four, a shopkeeper makes the most of an item that the hero cannot name. */
const CHEATS_ONE_IN = 4;
const HONEST = [false];
const TEMPTED = Array.from({ length: CHEATS_ONE_IN }, (_, i) => i === CHEATS_ONE_IN - 1);

/** Equally likely prices for the whole stack, the usual one first. */
export function evenPrices(ware: Ware, deal: Deal, rules: PriceRules): number[] {
  const { item } = ware;
  const cheats = item.appearance !== undefined && !deal.status.has("identified") ? TEMPTED : HONEST;
  const each = (ways: boolean[], price: (cheated: boolean) => number): number[] => {
    const usual = price(false);
    return ways.map((cheated) => (cheated ? price(true) : usual));
  };
  const asked = (): number[] => each(cheats, (cheated) => deal.count * asking(ware, deal, cheated, rules));
  if (deal.trade === "buy") return asked();
  const offers = each(item.class === "gem" ? HONEST : cheats, (cheated) =>
    rules.offer(basePrice(ware, rules), deal, cheated, item),
  );
  return rules.capsOffers ? asked().flatMap((cap) => offers.map((offer) => Math.min(offer, cap))) : offers;
}

export const quote = (ware: Ware, deal: Deal, rules: PriceRules, dice: Dice): Outcome<{ readonly price: number }> => ({
  says: [],
  values: { price: dice.among(evenPrices(ware, deal, rules)) },
});

/** The usual price, then any others. */
export const pricesOf = (ware: Ware, deal: Deal, rules: PriceRules): number[] => unique(evenPrices(ware, deal, rules));
