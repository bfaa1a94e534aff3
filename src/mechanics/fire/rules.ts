import type { Chance } from "../../odds/chance.ts";
import type { Monster } from "../../tables/rows.ts";
import type { AttackRules } from "../attack/rules.ts";
import type { Shooter } from "./shooter.ts";
import type { Multishot } from "./shots.ts";

export interface FireRules {
  /** The steps that a missile shares with a blow. */
  readonly melee: AttackRules;
  readonly multishot: (shooter: Shooter) => Multishot;
  /** Where Strength does not drive a bolt. */
  readonly crossbowRange?: number;
  /** The to-hit for skill that every missile gets, besides its usual one. */
  readonly ownSkillToHit?: (rank: number) => number;
  readonly missWakes: Chance;
  readonly backstabs: boolean;
  readonly bashPoisons: boolean;
  readonly ignoresStones: (monster: Monster) => boolean;
  /** A missile that cannot harm a shade by itself flies on without a roll (zap.c bhit). */
  readonly passesShades: boolean;
  /** Artifact launchers with powers of their own. */
  readonly uncoveredLaunchers: readonly string[];
}
