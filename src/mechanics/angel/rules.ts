import type { Hero } from "../../hero/hero.ts";
import type { Amount } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Message } from "../shared/message.ts";

export const EXISTING = ["none", "sunsword", "demonbane", "both"] as const;
export const REFLECTING = "shield of reflection";

export interface Encounter extends Pick<Hero, "alignment" | "record"> {
  readonly existing: (typeof EXISTING)[number];
}

/** Each list is drawn from evenly, so an entry may repeat or be "none". */
export interface Arms {
  readonly weapon: string;
  readonly enchantment: Amount;
  /** What the weapon turns out to be when it is picked to be an artifact. */
  readonly artifacts: readonly string[];
  readonly shields: readonly string[];
}

export type Gear = {
  readonly weapon: string;
  readonly artifact: string;
  readonly enchantment: Amount;
  readonly shield: string;
};

export interface SpawnRules {
  /** Drawn evenly, so an entry may repeat. */
  readonly arms: readonly Arms[];
  readonly mayServeAGod: boolean;
  readonly onlyLawfulBearArtifacts: boolean;
}

export interface GuardianRules extends SpawnRules {
  readonly hostilesForConflict: Amount;
  /** Whether conflict after arrival also swaps the guardian for those: dogmove.c dog_move. */
  readonly leavesOnConflict: boolean;
  /** The guardian of a hero who has never had a pet. */
  readonly petless: "tame" | "peaceful" | "none";
  readonly gear: (hero: Encounter, rules: SpawnRules, dice: Dice) => Gear;
  /** Whether it fights with its own weapon. If not, it is handed the spare. */
  readonly wields: (gear: Gear, alignment: Hero["alignment"]) => boolean;
  readonly spare: string;
  readonly hp: (level: number) => Amount;
}

export interface MissileRules {
  readonly fizzle: (level: number, confused: boolean) => Chance;
  /** The missile has half the Angel's level in d6, and this many more. */
  readonly extraDice: number;
  readonly halfSpellHelps: boolean;
  /** What gets through magic resistance. */
  readonly resisted: (damage: Amount) => { readonly through: Amount | 0; readonly shows: Message };
}
