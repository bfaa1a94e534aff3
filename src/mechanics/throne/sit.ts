// One sit on a throne: sit.c dosit, and in 5.0 throne_sit_effect and special_throne_effect.

import { totalLuck } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { d, type Quantity } from "../../odds/amount.ts";
import type { Most } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Message } from "../shared/message.ts";

export const SITTER_STATUS = ["shock", "acid", "see-invisible"] as const;
export const PLACES = ["dungeon", "vlad"] as const;

const PLAIN = [
  "attribute loss",
  "attribute gain",
  "shock",
  "healing",
  "gold loss",
  "audience",
  "genocide",
  "identify",
  "confusion",
] as const;
const ROWS = [...PLAIN, "wish", "curse", "mapping", "teleport"] as const;
const ANY_ROW = Odds.even(ROWS);

export const VLAD_HARMS = [
  "acid",
  "level drain",
  "polymorph",
  "demons",
  "intrinsic loss",
  "level teleport",
  "confused remove curse",
  "grease",
  "shuffle",
] as const;

export type Effect =
  (typeof ROWS | typeof VLAD_HARMS)[number] | "nothing" | "luck" | "blindness" | "aggravate" | "see invisible";

export interface Sitter extends Pick<Hero, "luck" | "luckstone"> {
  readonly sits: Most;
  readonly place: (typeof PLACES)[number];
  readonly status: ReadonlySet<(typeof SITTER_STATUS)[number]>;
}

export interface Sit {
  readonly effect: Effect;
  /** Base Luck afterwards. */
  readonly luck: number;
  readonly gone: boolean;
}

export interface ThroneRules {
  /** The chance that the wish's row grants it, at this base Luck. */
  readonly grants: (luck: number) => Chance;
  /** Base Luck after a wish withheld. */
  readonly consoled: (luck: number) => number;
  /** The Luck that goes with the blinding curse, given Luck with the luckstone. */
  readonly blindingCost: (luck: number, dice: Dice) => number;
  readonly vanishesBehindYou: boolean;
  /** Where Vlad's throne is no ordinary one. */
  readonly vladSit?: (luck: number, dice: Dice) => Sit;
  readonly says: Readonly<Partial<Record<Effect, Message>>>;
}

export const isSpecial = ({ place }: Sitter, { vladSit }: ThroneRules): boolean => place === "vlad" && Boolean(vladSit);

export const grantsUnlessUnlucky: ThroneRules["grants"] = (luck) => Chance.of(luck + 5, 5);

export const oneOrTwoLuck: ThroneRules["blindingCost"] = (luck, dice) => (luck > 1 ? dice.among([1, 2]) : 1);

export const wishOrHarm: ThroneRules["vladSit"] = (luck, dice) => {
  const effect = dice.chance(2, 3) ? "nothing" : dice.chance(4, 13) ? "wish" : dice.among(VLAD_HARMS);
  return { effect, luck, gone: effect === "wish" };
};

function row(sitter: Sitter, rules: ThroneRules, dice: Dice): Omit<Sit, "gone"> {
  const { luck, status } = sitter;
  const total = totalLuck(sitter);
  const effect = dice.pick(ANY_ROW);
  if (effect === "wish" && !dice.happens(rules.grants(luck))) return { effect: "luck", luck: rules.consoled(luck) };
  if (effect === "curse" && total > 0) return { effect: "blindness", luck: luck - rules.blindingCost(total, dice) };
  if (effect === "mapping" && total >= 0 && !status.has("see-invisible")) return { effect: "see invisible", luck };
  return { effect: effect === "teleport" && total < 0 ? "aggravate" : effect, luck };
}

export function sit(sitter: Sitter, rules: ThroneRules, dice: Dice): Sit {
  if (sitter.place === "vlad" && rules.vladSit) return rules.vladSit(sitter.luck, dice);
  const came = dice.chance(1, 3) ? row(sitter, rules, dice) : { effect: "nothing" as const, luck: sitter.luck };
  const canVanish = came.effect !== "teleport" || rules.vanishesBehindYou;
  return { effect: came.effect, luck: came.luck, gone: canVanish && dice.chance(1, 3) };
}

/** Each harm is one die. */
export function worstDamage(effect: Effect, { status }: Sitter): number {
  if (effect === "shock") return status.has("shock") ? 6 : 30;
  if (effect === "acid") return status.has("acid") ? 16 : 80;
  return effect === "attribute loss" ? 10 : 0;
}

export function damageOf(effect: Effect, sitter: Sitter): Quantity {
  const sides = worstDamage(effect, sitter);
  return sides && d(1, sides);
}
