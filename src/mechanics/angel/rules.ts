import type { Amount } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";

export interface Arms {
  readonly weapon: "long sword" | "silver mace";
  readonly enchantment: Amount;
  /** The artifacts that it can turn out to be, equally likely. */
  readonly artifacts: readonly ("Sunsword" | "Demonbane")[];
}

export interface AngelRules {
  /** Drawn evenly, so an entry may repeat. */
  readonly arms: readonly Arms[];
  readonly mayServeAGod: boolean;
  readonly onlyLawfulBearArtifacts: boolean;
  readonly hostilesForConflict: Amount;
  readonly petlessGuardianIsPeaceful: boolean;
  /** A guardian of another alignment cannot touch a lawful artifact. */
  readonly guardianMindsAlignment: boolean;
  readonly fizzle: (level: number, confused: boolean) => Chance;
  /** The missile has half the Angel's level in d6, and this many more. */
  readonly extraMissileDice: number;
  readonly halfSpellHelps: boolean;
}
