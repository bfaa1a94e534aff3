// Carrying capacity and encumbrance: hack.c weight_cap, inv_weight and calc_capacity.

import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";

export const CARRY_STATUS = ["wounded-leg", "wounded-legs", "levitating", "flying"] as const;

/** Lightest first, each with what it leaves of the normal speed of 12 (allmain.c moveloop). */
export const ENCUMBRANCES = [
  { name: "unencumbered", speed: 12 },
  { name: "burdened", speed: 9 },
  { name: "stressed", speed: 6 },
  { name: "strained", speed: 3 },
  { name: "overtaxed", speed: 2 },
  { name: "overloaded", speed: 0 },
] as const;

export const MOST_CAPACITY = 1000;
const EMPTY_BAG = 15;

export interface CarryRules {
  readonly leastCapacity: number;
  /** How a bag of holding that is not cursed divides its contents (mkobj.c weight). */
  readonly lighten: (contents: number, by: number) => number;
}

export interface Carrier extends Pick<Hero, "strength" | "constitution"> {
  readonly weight: number;
  readonly gold: number;
  /** The plain weight of what is in a bag of holding, if one is carried. */
  readonly bag?: number;
  readonly buc: Beatitude;
  readonly status: ReadonlySet<(typeof CARRY_STATUS)[number]>;
}

/** attrib.c acurrstr */
function plainStrength(steps: number): number {
  if (steps <= 18) return steps;
  return steps <= 121 ? 19 + Math.floor(steps / 50) : steps - 100;
}

function capacityOf({ strength, constitution, status }: Carrier, rules: CarryRules): number {
  if (status.has("levitating")) return MOST_CAPACITY;
  const healthy = Math.min(MOST_CAPACITY, 25 * (plainStrength(strength) + constitution) + 50);
  const wounds = status.has("wounded-legs") ? 2 : Number(status.has("wounded-leg"));
  return Math.max(rules.leastCapacity, healthy - (status.has("flying") ? 0 : 100 * wounds));
}

export const goldWeight = (gold: number): number => Math.floor((gold + 50) / 100);

export function bagWeight({ bag, buc }: Carrier, { lighten }: CarryRules): number {
  if (bag === undefined) return 0;
  return EMPTY_BAG + (buc === "cursed" ? 2 * bag : lighten(bag, buc === "blessed" ? 4 : 2));
}

/** The heaviest load at each encumbrance but the last. With next to no capacity, any excess overloads. */
export const limitsOf = (capacity: number): number[] =>
  [0, 1, 2, 3, 4].map((step) => (step && capacity > 1 ? capacity + Math.ceil((step * capacity) / 2) - 1 : capacity));

export interface Burden {
  readonly capacity: number;
  readonly load: number;
  /** The place in `ENCUMBRANCES`. */
  readonly step: number;
}

export function burdenOf(carrier: Carrier, rules: CarryRules): Burden {
  const capacity = capacityOf(carrier, rules);
  const load = carrier.weight + goldWeight(carrier.gold) + bagWeight(carrier, rules);
  return { capacity, load, step: limitsOf(capacity).filter((limit) => load > limit).length };
}
