// What a wish delivers: objnam.c readobjnam and mkobj.c mksobj. The wish names a blessing, a count and a plus.

import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { between, d, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Artifact, Item, WishLists } from "../../tables/rows.ts";
import { rne } from "../random/random.ts";
import { message, say } from "../shared/message.ts";
import { naturalPlus } from "../shared/natural-plus.ts";

export const WISH_MESSAGES = {
  vanishes: message(
    "For a moment, you feel something in your hands, but it disappears!",
    "Your wish for an artifact failed and is spent. With n artifacts in the game it works 2 times in n + 1, and never for your own quest artifact.",
  ),
} as const;

export interface WishRules {
  /** Whether the plain copy of an existing artifact can come in a stack. */
  readonly copiesStack: boolean;
  /** Whether a werecreature escapes the ban on figurines of humans. */
  readonly wereFigurines: boolean;
  /** The enchantment of the tenth of rings that would have been +0. */
  readonly oddRing: (dice: Dice) => number;
}

export interface Wish extends Pick<Hero, "role" | "artifacts">, Partial<Pick<Hero, "alignment">> {
  /** The item that would arrive: an artifact's base, or the game's stand-in. */
  readonly item: Item;
  readonly artifact?: Artifact;
  readonly buc: Beatitude;
  readonly count: number;
  readonly enchantment: number;
  /** With the luckstone. */
  readonly luck: number;
  readonly exists: boolean;
  readonly lists: WishLists;
}

export type WishOutcome = Outcome<{
  readonly item: string;
  readonly count: Quantity;
  readonly enchantment: Quantity | "none";
  readonly buc: Beatitude | "none";
}>;

export const plainOddRing: WishRules["oddRing"] = (dice) => dice.pick(d(1, 4).odds()) - dice.pick(d(1, 3).odds());

/** Only whether it is positive matters, so the negative half is -1 throughout. */
export const richOddRing: WishRules["oddRing"] = (dice) => (dice.chance(1, 2) ? dice.pick(rne(8, 1).odds()) + 1 : -1);

export const isCharged = ({ name }: Item, lists: WishLists): boolean =>
  name in lists.charges || name === "wand of wishing";

export const takesPlus = (item: Item, lists: WishLists): boolean =>
  item.class === "weapon" || item.class === "armor" || lists.enchantable.includes(item.name);

function artifactChance({ artifact, artifacts, role, lists }: Wish): Chance {
  const denied = artifact && (artifact.name === role.questArtifact || lists.neverGranted.includes(artifact.name));
  return denied ? Chance.NEVER : Chance.of(2, artifacts.count + 1);
}

function naturalCount({ item, lists }: Wish, dice: Dice): Quantity {
  const group = Object.keys(lists.naturalCount).find((key) => lists.naturalCount[key]?.includes(item.name));
  if (group === "1 or 2") return dice.chance(1, 6) ? 2 : 1;
  if (group === "candle") return dice.chance(1, 2) ? d(1, 7) : 1;
  return { "6 to 11": between(6, 11), d2: d(1, 2), d3: d(1, 3) }[group ?? ""] ?? 1;
}

function countGiven(wish: Wish, dice: Dice): Quantity {
  const { item, count, lists } = wish;
  if (!lists.stacks.includes(item.name)) return 1;
  const sureUpTo = lists.sureUpTo20.includes(item.name) ? 20 : lists.sureUpTo7.includes(item.name) ? 7 : 0;
  return count <= sureUpTo || dice.chance(6 - count, 6) ? count : naturalCount(wish, dice);
}

function naturalEnchantment(item: Item, rules: WishRules): Odds<number> {
  if (item.class !== "ring") return naturalPlus(item);
  return explore((dice) =>
    dice.chance(1, 10) ? rules.oddRing(dice) : dice.chance(1, 2) ? dice.pick(rne(3, 1).odds()) : -1,
  );
}

/** A plus is granted if a d5 allows it, or if the item happened to be that good anyway. */
function plusGiven({ item, enchantment, luck }: Wish, rules: WishRules, dice: Dice): number {
  const natural = (): Chance => naturalEnchantment(item, rules).chance((plus) => plus >= enchantment);
  if (!dice.chance(6 - enchantment, 5) && !dice.happens(natural())) return 0;
  return luck < 0 && enchantment >= 3 ? -enchantment : enchantment;
}

function enchantmentGiven(wish: Wish, rules: WishRules, dice: Dice): Quantity | "none" {
  const { item, enchantment, lists } = wish;
  if (takesPlus(item, lists)) return plusGiven(wish, rules, dice);
  if (item.name === "wand of wishing") return dice.chance(9, 10) ? -1 : 0;
  const charges = lists.charges[item.name];
  return charges ? between(...charges).atMost(enchantment) : "none";
}

export function makeWish(wish: Wish, rules: WishRules, dice: Dice): WishOutcome {
  const { item, artifact, exists, luck } = wish;
  const real = exists ? undefined : artifact;
  if (real && !dice.happens(artifactChance(wish))) {
    return {
      says: [say(WISH_MESSAGES.vanishes)],
      values: { item: "nothing", count: 0, enchantment: "none", buc: "none" },
    };
  }
  const single = real || (artifact && !rules.copiesStack);
  return {
    says: [],
    values: {
      item: (real ?? item).name,
      count: single ? 1 : countGiven(wish, dice),
      enchantment: enchantmentGiven(wish, rules, dice),
      buc: luck < 0 ? "cursed" : wish.buc,
    },
  };
}
