// The enchantment that a new item has: mkobj.c mksobj.
import { Chance } from "../../odds/chance.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Item } from "../../tables/rows.ts";
import { type Growth, rne } from "../random/random.ts";

const USUALLY_CURSED = [
  "fumble boots",
  "levitation boots",
  "gauntlets of fumbling",
  "helm of opposite alignment",
  "robe of weakness",
];

/** With this chance a positive rne(3), and otherwise no more than 0. The hero is below level 18. */
function positiveWith(chance: Chance, growth?: Growth): Odds<number> {
  return explore((dice) => (dice.happens(chance) ? dice.pick(rne(3, 1, growth).odds()) : 0));
}

/** For a weapon or armor. A negative enchantment counts as 0. A variant has its own `seldomPositive` in wishes.json. */
export function naturalPlus(
  item: Item,
  growth?: Growth,
  seldomPositive: readonly string[] = USUALLY_CURSED,
): Odds<number> {
  if (item.class === "weapon") return positiveWith(Chance.of(1, 11), growth);
  if (item.class !== "armor") return Odds.certain(0);
  return positiveWith(seldomPositive.includes(item.name) ? Chance.of(1, 100) : Chance.of(101, 1100), growth);
}
