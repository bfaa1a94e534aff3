import type { Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Monster } from "../../tables/rows.ts";

export const EATER_STATUS = [
  ...["fire", "cold", "sleep", "shock", "poison", "disintegration", "telepathy", "teleportitis", "teleport-control"],
  ...["speed", "acid", "petrification", "unchanging", "invisible", "max-int", "caveman"],
] as const;

export interface Eater {
  readonly race: string;
  /** In steps: 18/01 is 19, and 18/** is 118. */
  readonly strength: number;
  readonly status: ReadonlySet<string>;
}

export type MealValues = {
  harm: "none" | "poisoned" | "acid" | "confused" | "blinded" | "unconscious" | "rotten";
  effect:
    | "none"
    | "stoned"
    | "death"
    | "slimed"
    | "stunned"
    | "hallucinating"
    | "mimicking"
    | "polymorphed"
    | "lycanthropy";
  gains: string;
  loses: string;
  damage: Quantity;
  strength: number;
  intelligence: number;
  level: number;
  luck: Quantity;
  energy: number;
  aggravate: "yes" | "no";
  nutrition: number;
};

export type MealOutcome = Outcome<MealValues>;

/** One meal in progress. */
export interface Meal {
  readonly corpse: Monster;
  readonly eater: Eater;
  readonly rules: EatingRules;
  readonly dice: Dice;
  readonly after: MealValues;
  readonly says: string[];
}

/** Returns true when the corpse also has the effects of an ordinary one. */
export type Specialty = (meal: Meal) => boolean;

export interface EatingRules {
  readonly neverRots: (corpse: Monster) => boolean;
  /** By monster name. */
  readonly specialties: Readonly<Record<string, Specialty>>;
  /** The damage for each point of Strength that a hero at 3 cannot lose. */
  readonly frailty: Quantity;
  readonly castersGiveEnergy: boolean;
  /** A giant's Strength comes one time in this many, or else takes its place in the draw of intrinsics. */
  readonly giantStrength: number | "drawn";
  readonly nutrition: (food: number, turns: number) => number;
}

export const has = ({ eater }: Meal, intrinsic: string): boolean =>
  eater.status.has(intrinsic.replace(" ", "-")) || (intrinsic === "poison" && eater.race === "orc");

export const strengthCap = (race: string): number =>
  ({ elf: 18, drow: 18, hobbit: 18, gnome: 68, orc: 68, lycanthrope: 119 })[race] ?? 118;
