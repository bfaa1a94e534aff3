import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import type { Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Monster, Race } from "../../tables/rows.ts";
import type { Message } from "../shared/message.ts";

export const EATER_INTRINSICS = [
  ...["fire", "cold", "sleep", "shock", "poison", "disintegration", "telepathy", "teleportitis", "teleport-control"],
  ...["speed", "acid", "petrification", "invisible"],
] as const;
/** Gear protects as the intrinsic does, but a corpse can still give that. */
export const EATER_GEAR = ["poison", "acid", "petrification"] as const;
export const EATER_STATUS: readonly string[] = [
  ...EATER_INTRINSICS,
  ...["unchanging", "max-int", "caveman", "sickness"],
  ...EATER_GEAR.map((word) => `${word}-gear`),
];

export interface Eater extends Pick<Hero, "race" | "strength"> {
  readonly status: ReadonlySet<string>;
}

/** A corpse as it is eaten. */
export interface Serving {
  readonly corpse: Monster;
  /** With any head start that it dropped with. */
  readonly age: number;
  readonly buc: Beatitude;
}

export type MealValues = {
  harm: "none" | "poisoned" | "acid" | "tainted" | "ill" | "confused" | "blinded" | "unconscious" | "rotten";
  effect:
    | "none"
    | "stoned"
    | "death"
    | "slimed"
    | "food poisoning"
    | "sick"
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
  /** The points that each partial resistance gained, in a game that has them. */
  percent?: number;
};

export type MealOutcome = Outcome<MealValues>;

/** One meal in progress. */
export interface Meal {
  readonly corpse: Monster;
  readonly buc: Beatitude;
  readonly eater: Eater;
  readonly rules: EatingRules;
  readonly dice: Dice;
  readonly after: MealValues;
  readonly says: string[];
}

/** Returns true when the corpse also has the effects of an ordinary one. */
export type Specialty = (meal: Meal) => boolean;

export interface EatingRules {
  /** What an ordinary corpse gives. */
  readonly absorb: (meal: Meal) => void;
  /** A game's own quantities, before the meal. */
  readonly tracks?: Pick<MealValues, "percent">;
  readonly companions: readonly string[];
  /** The traits of a race's kin, besides its own. */
  readonly cousins?: Readonly<Record<string, string>>;
  readonly taintLines: Readonly<Record<"tainted" | "taintedKin", Message>>;
  /** What a rise in maximum energy prints. */
  readonly buzzLine: Message;
  /** Where only some races are covered. */
  readonly races?: readonly string[];
  /** Why this monster is not covered, if it is not. */
  readonly whyUncovered?: (monster: Monster) => string | undefined;
  readonly neverRots: (corpse: Monster) => boolean;
  /** Whether a corpse that rots is still never tainted for this eater. */
  readonly escapesTaint: (corpse: Monster, eater: Eater) => boolean;
  /** The age at which an undead's corpse drops. */
  readonly headStart: number;
  /** The monsters that drop a corpse of their own kind with that head start. */
  readonly dropOwnCorpseOld: readonly string[];
  /** By monster name. */
  readonly specialties: Readonly<Record<string, Specialty>>;
  /** The damage for each point of Strength that a hero at 3 cannot lose. */
  readonly frailty: Quantity;
  readonly castersGiveEnergy: boolean;
  /** A giant's Strength comes one time in this many, or else takes its place in the draw of intrinsics. */
  readonly giantStrength: number | "drawn";
  /** For the races that stop short of 18/100. */
  readonly strengthCaps: Readonly<Record<string, number>>;
  /** The least food that a rotten meal shrinks to. */
  readonly leastQuarter: number;
  readonly nutrition: (food: number, turns: number) => number;
}

export const has = ({ eater }: Pick<Meal, "eater">, intrinsic: string): boolean =>
  eater.status.has(intrinsic.replace(" ", "-")) || (intrinsic === "poison" && eater.race.name === "orc");

export const resists = (meal: Pick<Meal, "eater">, harm: (typeof EATER_GEAR)[number]): boolean =>
  has(meal, harm) || has(meal, `${harm}-gear`);

export const strengthCap = (race: Race, rules: EatingRules): number => rules.strengthCaps[race.name] ?? 118;
