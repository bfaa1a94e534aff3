// Whether a god gives an artifact, and which: pray.c dosacrifice and artifact.c mk_artifact.
import type { Hero } from "../../hero/hero.ts";
import { Chance } from "../../odds/chance.ts";
import { lottery } from "../../odds/lottery.ts";
import { Odds } from "../../odds/odds.ts";
import type { Gift } from "../../tables/rows.ts";

export interface Recipient extends Pick<Hero, "alignment" | "role" | "race" | "level" | "gifts" | "artifacts"> {
  /** A convert's role gift stays with the first god. */
  readonly converted: boolean;
  /** Gifts whose weapon skill an earlier gift has lifted to Basic. */
  readonly unrestricted?: readonly string[];
}

export interface GiftRules {
  /** A worthy offering is answered with a gift one time in this many. */
  readonly oneIn: (hero: Recipient) => number;
  /** The middle of the prayer timeout after a gift, from the counts before it. */
  readonly usualTimeout: (before: Pick<Hero, "gifts" | "artifacts">) => number;
  readonly ownComesFirst: boolean;
  /** Chooses among the gifts of the hero's alignment and the unaligned ones. */
  readonly draw: (candidates: readonly Gift[], hero: Recipient) => Odds<Gift> | undefined;
}

/** Whether the game gave it the alignment that the hero started with (artifact.c hack_artifacts). */
const takesAlignment = (gift: Gift, { role }: Recipient): boolean =>
  gift.takesAlignmentOf?.includes(role.id) ?? (gift.role === role.id && gift.alignment !== "unaligned");

/** To an Infidel, the unaligned ones are of their own side. */
const isAligned = (gift: Gift, hero: Recipient): boolean =>
  gift.alignment !== "unaligned" || hero.alignment === "unaligned" || takesAlignment(gift, hero);

/** A first gift is an aligned one. */
export const offeredNow = (candidates: readonly Gift[], hero: Recipient): readonly Gift[] =>
  hero.gifts > 0 ? candidates : candidates.filter((gift) => isAligned(gift, hero));

const evenly = (gifts: readonly Gift[]): Odds<Gift> | undefined => (gifts.length ? Odds.even(gifts) : undefined);

export const alignedFirst: GiftRules["draw"] = (candidates, hero) => evenly(offeredNow(candidates, hero));

export const alignedIfAny: GiftRules["draw"] = (candidates, hero) =>
  alignedFirst(candidates, hero) ?? evenly(candidates);

/** The chance to be shortlisted follows the hero's skill with the weapon. */
export function shortlistChance(gift: Gift, hero: Recipient): Chance {
  const natural = gift.maxSkill?.[hero.role.id];
  const skill = natural === "restricted" && hero.unrestricted?.includes(gift.name) ? "basic" : natural;
  const eighths = skill === "restricted" ? 2 : skill === "basic" ? 5 : 8;
  return Chance.of(eighths, isAligned(gift, hero) || hero.gifts > 0 ? 8 : 24);
}

export const bySkill: GiftRules["draw"] = (candidates, hero) =>
  candidates.length ? lottery(candidates.map((gift) => [gift, shortlistChance(gift, hero)])) : undefined;

export const LOWEST_GIFT_LEVEL = 3;

export const oneIn =
  (base: number): GiftRules["oneIn"] =>
  ({ gifts, artifacts }) =>
    base + 2 * gifts * artifacts.count;

export const byArtifacts: GiftRules["usualTimeout"] = ({ artifacts }) => 300 + 50 * artifacts.count;

export const byGifts: GiftRules["usualTimeout"] = ({ gifts }) => 300 + 50 * (gifts + 1);

export const byGiftsSquared =
  (base: number): GiftRules["oneIn"] =>
  ({ gifts }) =>
    base + 2 * gifts * gifts;

/** Why this hero cannot be given this artifact for a corpse of this value, if there is a reason. */
export function giftBar(
  gift: Gift,
  hero: Recipient,
  value: number,
): "exists" | "race" | "role" | "god" | "value" | undefined {
  if (hero.artifacts.names.includes(gift.name)) return "exists";
  if (gift.neverGivenTo.includes(hero.race.name)) return "race";
  const { id } = hero.role;
  const paired = gift.alsoBarred?.some(({ role, race }) => role === id && race === hero.race.name);
  if (paired || gift.neverGivenToRoles?.includes(id)) return "role";
  const takes = takesAlignment(gift, hero);
  if (takes && hero.converted) return "god";
  if (gift.role === id) return undefined;
  if (!takes && gift.alignment !== "unaligned" && gift.alignment !== hero.alignment) return "god";
  return (gift.giftValue ?? 0) > value ? "value" : undefined;
}

/** Which artifact a won gift roll brings, if any is left. */
export function nextGift(
  pool: readonly Gift[],
  hero: Recipient,
  value: number,
  rules: GiftRules,
): Odds<Gift> | undefined {
  const candidates = pool.filter((gift) => !giftBar(gift, hero, value));
  const own = rules.ownComesFirst && candidates.find((gift) => gift.role === hero.role.id);
  return own ? Odds.certain(own) : rules.draw(candidates, hero);
}
