import type { Offering, SacrificeRules } from "../sacrifice/rules.ts";
import type { Goal } from "./goal.ts";

/** Says why the planner cannot follow this camp, if it cannot. The hero's debts are already paid. */
export type Limit = (goal: Goal, rested: Offering, rules: AltarRules) => string | undefined;

export interface AltarRules extends SacrificeRules {
  readonly limits: readonly Limit[];
  /** For a game whose gifts are not in `giftPool`: why this one cannot come. */
  readonly barTo?: (artifact: string, offering: Offering) => string | undefined;
  /** What a hero should know before offering with no debt owed. */
  readonly warning?: (rested: Offering, rules: AltarRules) => string | undefined;
}
