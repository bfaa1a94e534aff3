// What a wish delivers: objnam.c readobjnam and mkobj.c mksobj. The wish names a blessing, a count and a plus.

import { between, d, type Quantity } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { yesNo } from "../../odds/outcome.ts";
import type { Item, WishLists } from "../../tables/rows.ts";
import { message, say } from "../shared/message.ts";
import { naturalPlus } from "../shared/natural-plus.ts";
import { artifactChance } from "./artifact.ts";
import type { Wish, WishOutcome, WishRules } from "./rules.ts";

export const WISH_MESSAGES = {
  vanishes: message(
    "For a moment, you feel something in your hands, but it disappears!",
    "Your wish for an artifact failed and is spent. With n artifacts in the game it works 2 times in n + 1, and never for your own quest artifact. Most variants count your earlier artifact wishes instead.",
  ),
} as const;

type RingPlus = WishRules["ringPlus"];

/** `odd` is the enchantment of the tenth of rings that would have been +0. */
const ringWith =
  (odd: RingPlus): RingPlus =>
  (dice, random) =>
    dice.chance(1, 10) ? odd(dice, random) : dice.chance(1, 2) ? dice.pick(random.rne(3, 1).odds()) : -1;

export const plainRing = ringWith((dice) => dice.pick(d(1, 4).odds()) - dice.pick(d(1, 3).odds()));

export const richRing = ringWith((dice, { rne }) => (dice.chance(1, 2) ? dice.pick(rne(8, 1).odds()) + 1 : -1));

export const isCharged = ({ name }: Item, lists: WishLists, rules: WishRules): boolean =>
  name in lists.charges || rules.emptyWands.includes(name);

export const takesPlus = (item: Item, lists: WishLists): boolean =>
  item.class === "weapon" || item.class === "armor" || lists.enchantable.includes(item.name);

const naturalEnchantment = ({ item, lists }: Wish, { random, ringPlus }: WishRules): Odds<number> =>
  item.class === "ring"
    ? explore((dice) => ringPlus(dice, random))
    : naturalPlus(item, random.growth, lists.seldomPositive);

/** A plus is granted if a d5 allows it, or if the item happened to be that good anyway. */
function plusGiven(wish: Wish, rules: WishRules, dice: Dice): number {
  const { item, enchantment, luck } = wish;
  if (rules.neverEnchanted?.(item)) return 0;
  const natural = (): Chance => naturalEnchantment(wish, rules).chance((plus) => plus >= enchantment);
  if (!dice.chance(6 - enchantment, 5) && !dice.happens(natural())) return 0;
  return luck < 0 && enchantment >= 3 ? -enchantment : enchantment;
}

function enchantmentGiven(wish: Wish, rules: WishRules, dice: Dice): Quantity | "none" {
  const { item, enchantment, lists } = wish;
  if (takesPlus(item, lists)) return plusGiven(wish, rules, dice);
  if (rules.emptyWands.includes(item.name)) return dice.chance(9, 10) ? -1 : 0;
  const charges = lists.charges[item.name];
  return charges ? between(...charges).atMost(enchantment) : "none";
}

export function makeWish(wish: Wish, rules: WishRules, dice: Dice): WishOutcome {
  const { item, artifact, exists, luck, lists } = wish;
  const real = exists && rules.copy !== "nothing" ? undefined : artifact;
  if (real && !dice.happens(artifactChance(real, wish, rules))) {
    return {
      says: rules.failure === "asks again" ? [] : [say(WISH_MESSAGES.vanishes)],
      values: { item: "nothing", count: 0, enchantment: "none", buc: "none", ...(rules.owner && { owner: "no" }) },
    };
  }
  const single = real || (artifact && rules.copy === "single") || !lists.stacks.includes(item.name);
  return {
    says: [],
    values: {
      item: (real ?? item).name,
      count: single ? 1 : rules.count(wish, dice, rules.random),
      enchantment: enchantmentGiven(wish, rules, dice),
      buc: luck < 0 ? "cursed" : wish.buc,
      ...(rules.owner && { owner: yesNo(real !== undefined && dice.happens(rules.owner(real, wish))) }),
    },
  };
}
