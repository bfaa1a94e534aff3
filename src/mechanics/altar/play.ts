import { Amount } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { type Goal, isMet, nextOffering } from "./goal.ts";
import type { AltarRules } from "./rules.ts";

export interface Camp {
  /** How many corpses reached the goal, unless the limit came first. */
  readonly offerings?: number;
  readonly gifts: readonly { readonly name: string; readonly offering: number }[];
  /** What the last offering printed. */
  readonly says: readonly string[];
}

/** One whole camp, corpse by corpse, through the very rule of /sacrifice. */
export function playCamp(goal: Goal, start: Offering, rules: AltarRules, dice: Dice, limit: number): Camp {
  const gifts: Camp["gifts"][number][] = [];
  let offering = start;
  for (let made = 1; made <= limit; made++) {
    const outcome = rules.offer(offering, rules, dice);
    const gift = outcome.verdict === "artifact" ? outcome.values.gift : undefined;
    if (gift) gifts.push({ name: gift, offering: made });
    const { timeout } = outcome.values;
    offering = nextOffering(offering, outcome, timeout instanceof Amount ? dice.pick(timeout.odds()) : timeout);
    if (isMet(goal, offering, gift)) return { offerings: made, gifts, says: outcome.says };
  }
  return { gifts, says: [] };
}
