import type { Offering, SacrificeRules } from "../sacrifice/rules.ts";

export interface AltarRules extends SacrificeRules {
  /** All that the next offering's odds depend on, besides Luck. The planner merges states that share it. */
  readonly stateKey: (offering: Offering) => string;
}
