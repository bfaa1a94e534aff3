// The enchantment that a new item has: mkobj.c mksobj.
import { Chance } from "../../odds/chance.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Item } from "../../tables/rows.ts";
import { rne } from "../random/random.ts";

const USUALLY_CURSED = [
  "fumble boots",
  "levitation boots",
  "gauntlets of fumbling",
  "helm of opposite alignment",
  "robe of weakness",
];

/** With this chance a positive rne(3), and otherwise no more than 0. The hero is below level 18. */
function positiveWith(chance: Chance): Odds<number> {
  return explore((dice) => (dice.happens(chance) ? dice.pick(rne(3, 1).odds()) : 0));
}

/** For a weapon or armor. A negative enchantment counts as 0. */
export function naturalPlus(item: Item): Odds<number> {
  if (item.class === "weapon") return positiveWith(Chance.of(1, 11));
  if (item.class !== "armor") return Odds.certain(0);
  return positiveWith(USUALLY_CURSED.includes(item.name) ? Chance.of(1, 100) : Chance.of(101, 1100));
}
