import type { Quantity } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Artifact, Monster } from "../../tables/rows.ts";
import type { Weapon } from "../combat/weapon.ts";
import type { HitPointRules } from "../monster/hit-points.ts";
import type { Condition, Fighter, Hand, Target } from "./fighter.ts";
import type { Wound } from "./wound.ts";

/** One part of the to-hit sum, under the name that a player knows it by. */
export interface Term {
  readonly name: string;
  readonly value: number;
  /** An artifact's, which may be rolled. It is added to `value`. */
  readonly rolled?: Odds<number>;
}

/** A blow that has landed, by hand or from afar. Whoever strikes it works out these terms. */
export interface Blow {
  readonly fighter: Fighter;
  readonly target: Target;
  readonly weapon?: Weapon;
  /** The rank in the skill that it uses. */
  readonly rank: number;
  /** The weapon is not being used as it was made to be. */
  readonly isBash: boolean;
  readonly backstabs: boolean;
  readonly poisoned: boolean;
  readonly strengthDamage: number;
  readonly skillDamage: number;
  /** Added after the artifact's bonus, as for an elf's own bow and arrow. */
  readonly extra?: number;
  /** For a bare hand. */
  readonly hasSilverRing?: boolean;
}

/** The total once an artifact has had its turn. */
export interface Struck {
  readonly total: Odds<number>;
  readonly drain?: number;
  /** A total of 0 ends the blow. */
  readonly canFizzle?: boolean;
}

/** What an artifact does besides its bonus, by the faces of the d20 that hit. `undefined` is an ordinary blow. */
export type Power = (
  total: Odds<number>,
  faces: Odds<number>,
  blow: Blow,
  applies: boolean,
) => Odds<Struck | undefined>;

export interface Bonus {
  readonly toHit: number;
  readonly damage: number;
}

/** What a passive attack does to you. */
export interface Backlash {
  readonly hurt: Quantity | "fatal";
  readonly effect?: "paralyzed" | "stunned" | "stoned";
}

export interface Stroke {
  /** The to-hit sum is for the monster in this condition. */
  readonly aimedAt: Condition;
  readonly after: Condition;
}

export interface AimRules {
  readonly luckToHit: (luck: number) => number;
  readonly strengthToHit: (strength: number) => number;
  readonly dexterityToHit: (dexterity: number) => number;
  readonly monkToHit: (fighter: Fighter) => number;
  /** For one weapon, by rank. */
  readonly weaponSkill: (rank: number) => Bonus;
  readonly twoWeaponSkill: (hand: Hand, fighter: Fighter, rules: AimRules) => Bonus;
  readonly bareToHit: (rank: number, isMartial: boolean) => number;
  readonly isMartial: (fighter: Fighter) => boolean;
  /** What this kind of weapon gets against this kind of monster. */
  readonly matchToHit: (weapon: Weapon, monster: Monster) => number;
  readonly applies: (artifact: Artifact, monster: Monster) => Chance;
}

export interface BlowRules extends Pick<AimRules, "isMartial" | "applies"> {
  readonly strengthDamage: (strength: number) => number;
  readonly martialBlow: (blow: Blow) => Quantity;
  readonly bash: (weapon: Weapon, monster: Monster) => Quantity;
  readonly hurtsShades: (weapon: Weapon) => boolean;
  readonly matchDamage: (weapon: Weapon, target: Target) => Quantity;
  /** Artifacts whose damage counts against all, whatever they are the bane of. */
  readonly hurtAll: readonly string[];
  readonly powers: Readonly<Record<string, Power>>;
  readonly drainDie: (monster: Monster, hitPoints: HitPointRules) => Quantity;
  /** Rings, Strength and skill. `isSolid`: the weapon's own roll was 2 or more. */
  readonly withBonuses: (total: number, blow: Blow, isSolid: boolean) => number;
  /** By artifact, the faces of the d20 up to which it poisons. */
  readonly venom: Readonly<Record<string, number>>;
  /** What a blow counts as, against a monster that only enchanted weapons harm. */
  readonly gradeOf?: (blow: Pick<Blow, "weapon" | "fighter">) => number;
  readonly finish?: (total: Odds<number>, blow: Blow) => Odds<Wound>;
  readonly hitPoints: HitPointRules;
  /** A drain leaves its maximum HP above its level. */
  readonly sparesMaximum: boolean;
}

export interface AttackRules extends AimRules, BlowRules {
  /** Races with attacks of their own. */
  readonly uncoveredRaces: readonly string[];
  readonly poisonsInMelee: boolean;
  readonly offhandArtifacts: boolean;
  readonly gripStrength: (bonus: number, grip: "one hand" | "two hands" | "two blows") => number;
  readonly backstabs: (fighter: Fighter, target: Target, condition: Condition) => boolean;
  readonly doublePunch: (fighter: Fighter) => Chance;
  /** What aiming a blow does to its sleep and paralysis. `first` is the action's first stroke, if this is the second. */
  readonly stroke: (now: Condition, dice: Dice, fighter: Fighter, first?: Stroke) => Stroke;
  /** One roll serves both blows, and the passive attack answers once. */
  readonly sharesRoll: boolean;
  readonly answersSecondMiss: boolean;
  readonly strikesWhileFrozen: boolean;
  /** Passive attacks of this game alone, by effect. */
  readonly ownPassives?: Readonly<Record<string, Odds<Backlash>>>;
}
