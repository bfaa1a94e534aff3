// One donation to a temple priest: priest.c priest_talk.

import type { Hero } from "../../hero/hero.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Message } from "../shared/message.ts";

export const SURE_BELOW = 9;
export const MOST_POINTS = 20;

export type Result = "refused" | "cheapskate" | "thanks" | "pious" | "clairvoyance" | "protection" | "generous";

export interface Donor extends Pick<Hero, "level"> {
  readonly gold: number;
  /** Without one, the price of protection is given. */
  readonly offer?: number;
  readonly protection: number;
  readonly cheapskate: number;
}

export interface DonationRules {
  /** The base prices that the priest may have in mind, rising, all as likely. */
  readonly bases: (donor: Pick<Donor, "level" | "cheapskate">) => readonly number[];
  /** How many times the base the priest expects of someone who shows this gold. */
  readonly lots: (gold: number, base: number) => number;
  readonly blesses: (paid: number, kept: number) => boolean;
  /** The price is rolled, and the priest names it. */
  readonly suggests: boolean;
  readonly says: Readonly<Record<Result, readonly Message[]>>;
}

export interface Gift {
  readonly paid: number;
  /** Protection is bought from `price` up to but not including `tooMuch`. */
  readonly price: number;
  readonly tooMuch: number;
  readonly tries: number;
  /** Unless a try gains a point. */
  readonly result: Result;
}

/** Gold that meets any price. */
export const enoughGold = (donor: Pick<Donor, "level" | "cheapskate">, rules: DonationRules): number =>
  2 * Math.max(...rules.bases(donor));

export function giftAt(base: number, { gold, offer }: Donor, rules: DonationRules): Gift {
  const step = base * rules.lots(gold, base);
  const paid = Math.min(gold, offer ?? 2 * step);
  const kept = gold - paid;
  const gift = { paid, price: 2 * step, tooMuch: 3 * step, tries: 0 };
  if (!paid) return { ...gift, result: "refused" };
  if (paid < step) return { ...gift, result: kept > 2 * paid ? "cheapskate" : "thanks" };
  if (paid < gift.price) return { ...gift, result: rules.blesses(paid, kept) ? "clairvoyance" : "pious" };
  return { ...gift, result: "generous", tries: paid < gift.tooMuch ? Math.floor(paid / (2 * base)) : 0 };
}

export function afterTry(points: number, dice: Dice): number {
  if (!points) return dice.among([2, 3, 4]);
  return points < MOST_POINTS && (points < SURE_BELOW || dice.chance(1, points)) ? points + 1 : points;
}

export function donation(
  donor: Donor,
  rules: DonationRules,
  dice: Dice,
): { result: Result; protection: number; paid: number } {
  const { paid, tries, result } = giftAt(dice.among(rules.bases(donor)), donor, rules);
  let { protection } = donor;
  for (let made = 0; made < tries; made++) protection = afterTry(protection, dice);
  return { result: protection > donor.protection ? "protection" : result, protection, paid };
}
