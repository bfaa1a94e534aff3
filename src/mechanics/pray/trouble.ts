// The trouble that a hero is in: pray.c in_trouble and critically_low_hp.
import type { Hero } from "../../hero/hero.ts";
import type { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { type Trouble, timeoutAllowed } from "../gods/standing.ts";
import { isPolymorphed, type Petitioner } from "./audience.ts";

export const ALWAYS_LOW_HP = 5;

export interface TroubleRules {
  /** The highest HP that is low by its share of the maximum. */
  readonly lowShare: (maxHp: number, level: number) => number;
  readonly lowHpCountsPolymorphed: boolean;
  readonly ailments: (hero: Petitioner) => Ailments;
  /** The chance that a minor trouble counts as none, and that a favor is forgotten. */
  readonly inattention: (hero: Petitioner) => Chance;
}

/** The commoner troubles, besides low HP. */
export interface Ailments {
  readonly minor: readonly string[];
  readonly major: readonly string[];
  /** When Hungry is a minor trouble, and Weak a major one. */
  readonly hunger: "always" | "never" | { readonly weakBelowNutrition: number };
}

export const CURSED_GEAR = "a cursed worn item or luckstone";

export const AILMENTS: Ailments = {
  minor: ["blind", "stunned", "confused", "hallucinating", "punished", "wounded legs", CURSED_GEAR],
  major: ["stoning", "sliming", "strangling", "lava", "illness", "lycanthropy"],
  hunger: "always",
};

export const WITH_WITHERING: Ailments = { ...AILMENTS, major: [...AILMENTS.major, "withering"] };

export const aSeventh = (maxHp: number): number => Math.floor(maxHp / 7);

/** The levels at which the divisor grows by one. */
const STRICTER_FROM = [6, 14, 22, 30];

export const shareByLevel = (maxHp: number, level: number): number =>
  Math.floor(Math.min(maxHp, 15 * level) / (5 + STRICTER_FROM.filter((from) => level >= from).length));

interface Health extends Pick<Hero, "level">, Partial<Pick<Hero, "hp" | "max-hp">> {
  readonly status: ReadonlySet<string>;
}

export interface Plight extends Health, Pick<Hero, "luckstone"> {
  /** The worst that the hero knows of. */
  readonly trouble: Trouble;
}

/** The highest HP that is a major trouble, or 0 if none is. */
export function lowHpLimit({ "max-hp": most = 0, level, status }: Health, rules: TroubleRules): number {
  if (!rules.lowHpCountsPolymorphed && isPolymorphed({ status })) return 0;
  return Math.max(ALWAYS_LOW_HP, rules.lowShare(most, level));
}

export function hasLowHp(health: Health, rules: TroubleRules): boolean {
  const hp = health.hp ?? health["max-hp"];
  return hp !== undefined && hp <= lowHpLimit(health, rules);
}

export function worstTrouble(plight: Plight, rules: TroubleRules): Trouble {
  if (hasLowHp(plight, rules)) return "major";
  return plight.trouble === "none" && plight.luckstone === "cursed" ? "minor" : plight.trouble;
}

/** The highest timeout at which the god would listen to a hero in this trouble. */
export function allowances(hero: Plight & Petitioner, trouble: Trouble, rules: TroubleRules): Odds<number> {
  const usual = timeoutAllowed(trouble, hero.luckstone);
  const overlooked = rules.inattention(hero);
  if (trouble === "major" || !overlooked.possible) return Odds.certain(usual);
  return Odds.yesOrNo(overlooked).map((answer) => (answer === "yes" ? 0 : usual));
}
