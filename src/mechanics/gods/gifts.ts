// Whether a god gives an artifact, and which: pray.c dosacrifice and artifact.c mk_artifact.
import type { Amount } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { lottery } from "../../odds/lottery.ts";
import { Odds } from "../../odds/odds.ts";
import type { Gift } from "../../tables/rows.ts";
import type { Alignment } from "../hero.ts";
import { rnz } from "../random.ts";

/** Who asks for a gift. `role` and `race` are in lower case. */
export interface Supplicant {
  readonly alignment: Alignment;
  readonly role: string;
  readonly race: string;
  readonly level: number;
  /** A convert's role gift stays with the first god. */
  readonly converted: boolean;
  readonly gifts: number;
  readonly artifacts: number;
  /** Those of the existing artifacts whose names are known. */
  readonly existing: readonly string[];
  /** Gifts whose weapon skill an earlier gift has lifted to Basic. */
  readonly unrestricted?: readonly string[];
}

export interface GiftRules {
  readonly baseOneIn: number;
  /** Chooses among the gifts of the hero's alignment and the unaligned ones. */
  readonly draw: (candidates: readonly Gift[], hero: Supplicant) => Odds<Gift> | undefined;
}

const isAligned = (gift: Gift): boolean => gift.alignment !== "unaligned";
const evenly = (gifts: readonly Gift[]): Odds<Gift> | undefined => (gifts.length ? Odds.even(gifts) : undefined);

export const alignedFirst: GiftRules["draw"] = (candidates, hero) =>
  evenly(hero.gifts > 0 ? candidates : candidates.filter(isAligned));

export const alignedIfAny: GiftRules["draw"] = (candidates, hero) =>
  alignedFirst(candidates, hero) ?? evenly(candidates);

/** The chance to be shortlisted follows the hero's skill with the weapon. */
export function shortlistChance(gift: Gift, hero: Supplicant): Chance {
  const natural = gift.maxSkill?.[hero.role];
  const skill = natural === "restricted" && hero.unrestricted?.includes(gift.name) ? "basic" : natural;
  const eighths = skill === "restricted" ? 2 : skill === "basic" ? 5 : 8;
  return Chance.of(eighths, isAligned(gift) || hero.gifts > 0 ? 8 : 24);
}

export const bySkill: GiftRules["draw"] = (candidates, hero) =>
  candidates.length ? lottery(candidates.map((gift) => [gift, shortlistChance(gift, hero)])) : undefined;

export const LOWEST_GIFT_LEVEL = 3;

export const giftOneIn = ({ gifts, artifacts }: Supplicant, rules: GiftRules): number =>
  rules.baseOneIn + 2 * gifts * artifacts;

export const timeoutAfterGift = (artifactsBefore: number, level: number): Amount =>
  rnz(300 + 50 * artifactsBefore, level);

/** Why this hero cannot be given this artifact for a corpse of this value, if there is a reason. */
export function giftBar(gift: Gift, hero: Supplicant, value: number): "exists" | "race" | "god" | "value" | undefined {
  if (hero.existing.includes(gift.name)) return "exists";
  if (gift.neverGivenTo.includes(hero.race)) return "race";
  if (gift.role === hero.role) return hero.converted ? "god" : undefined;
  if (isAligned(gift) && gift.alignment !== hero.alignment) return "god";
  return (gift.giftValue ?? 0) > value ? "value" : undefined;
}

/** Which artifact a won gift roll brings, if any is left. */
export function nextGift(
  pool: readonly Gift[],
  hero: Supplicant,
  value: number,
  rules: GiftRules,
): Odds<Gift> | undefined {
  const candidates = pool.filter((gift) => !giftBar(gift, hero, value));
  const own = candidates.find((gift) => gift.role === hero.role);
  return own ? Odds.certain(own) : rules.draw(candidates, hero);
}
