// How many a wish gives: objnam.c readobjnam and mkobj.c mksobj.
import { between, d, type Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Wish } from "./rules.ts";

/** The dungeon level that is assumed where a stack grows with depth. */
export const DEPTH = 5;

export const countGroup = ({ item, lists }: Wish): string =>
  Object.keys(lists.naturalCount).find((key) => lists.naturalCount[key]?.includes(item.name)) ?? "";

export function naturalCount(wish: Wish, dice: Dice): Quantity {
  const group = countGroup(wish);
  if (group === "1 or 2") return dice.chance(1, 6) ? 2 : 1;
  if (group === "candle") return dice.chance(1, 2) ? d(1, 7) : 1;
  if (group === "by depth") return between(4, 7).plus(d(2, DEPTH + 2));
  const [, low = 1, high] = /^(?:d|(\d+) to )(\d+)$/.exec(group) ?? [];
  return high ? between(Number(low), Number(high)) : 1;
}

export function usualCount(wish: Wish, dice: Dice): Quantity {
  const { item, count, lists } = wish;
  const sureUpTo = lists.sureUpTo20.includes(item.name) ? 20 : lists.sureUpTo7.includes(item.name) ? 7 : 0;
  return count <= sureUpTo || dice.chance(6 - count, 6) ? count : naturalCount(wish, dice);
}
