// Who attacks whom, and what a game's rules must supply.

import type { Rank } from "../../hero/skills.ts";
import type { Amount } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Attack, Monster } from "../../tables/rows.ts";
import type { Weapon } from "../combat/weapon.ts";
import type { Beat, Plight } from "./plight.ts";

/** Those that are also properties of a hero. */
export const PROTECTIONS = [
  ...["fire", "cold", "shock", "sleep", "poison", "acid", "petrification", "drain", "sickness"],
  ...["magic-resistance", "free-action", "half-physical", "unchanging", "slow-digestion", "breathless", "invisible"],
] as const;

export const DEFENDER_STATUS = [...PROTECTIONS, "helmet", "boots", "oilskin", "new-moon", "midnight"] as const;
export type DefenderStatus = (typeof DEFENDER_STATUS)[number] | "helpless";

export const MONSTER_STATUS = ["fast", "slow", "cancelled", "in-water"] as const;
export type MonsterStatus = (typeof MONSTER_STATUS)[number];

export interface Defender {
  readonly ac: number;
  readonly mc: number;
  /** Without it, HP to spare. */
  readonly hp?: number;
  readonly level: number;
  /** The HP that a drained level takes with it. */
  readonly levelHp: number;
  readonly int: number;
  readonly dexterity: number;
  readonly constitution: number;
  /** With the monster's weapon. */
  readonly skill: Rank;
  readonly status: Pick<ReadonlySet<DefenderStatus>, "has">;
}

export interface Attacker {
  readonly monster: Monster;
  readonly level: number;
  readonly weapon?: Weapon;
  readonly status: Pick<ReadonlySet<MonsterStatus>, "has">;
}

export const wields = ({ attacks }: Monster): boolean => attacks.some(({ how }) => how === "weapon");

export interface Scene {
  readonly foe: Attacker;
  readonly you: Defender;
  readonly rules: ThreatRules;
}

/** With only a defender's fields, and always in one shape, which keeps the rules quick. */
export function defenderOf(hero: Omit<Defender, "hp" | "levelHp">, hp: number | undefined, levelHp: number): Defender {
  const { ac, mc, level, int, dexterity, constitution, skill, status } = hero;
  return { ac, mc, hp, level, levelHp, int, dexterity, constitution, skill, status };
}

export const withHpToSpare = ({ foe, you, rules }: Scene): Scene => ({
  foe,
  you: defenderOf(you, undefined, you.levelHp),
  rules,
});

/** One attack as it reaches the hero. */
export interface Strike extends Scene {
  readonly attack: Attack;
  readonly plight: Plight;
  readonly dice: Dice;
}

export type Effect = (strike: Strike) => Beat[];

export interface ThreatRules {
  /** The chance that an effect gets past magic cancellation. */
  readonly pastMc: (mc: number) => Chance;
  /** What armor class takes off a blow. */
  readonly armorCut: (ac: number) => Amount | undefined;
  /** Each may put another attack in place of the monster's first (mhitu.c getmattk). */
  readonly substitutes: readonly ((first: Attack, scene: Scene) => Attack | undefined)[];
  /** What the hero's own skill adds to the aim of a monster's weapon. */
  readonly skillAim?: (skill: Rank) => number;
  /** In place of the damage of a weapon that is not made for melee. */
  readonly bash?: (weapon: Weapon) => Amount | undefined;
  /** Effects of a blow that are the game's own. */
  readonly blows: Readonly<Record<string, Effect>>;
  readonly gazes: Readonly<Record<string, Effect>>;
  readonly deadlyPoison: Amount | "fatal";
  readonly deathTouch: Amount | "fatal";
  /** What half physical damage also halves, though it is not physical. */
  readonly alsoHalved: readonly ("poison" | "blast" | "engulfing")[];
  /** What follows a bite of the brain: its damage over again, or a chance that the other tentacles rest. */
  readonly afterBrain: "again" | Chance;
  readonly teleportSpares: boolean;
  readonly digestTimer: (scene: Scene) => Amount;
  readonly engulfTimer: (scene: Scene) => Amount;
  readonly armorInside: boolean;
  readonly ducksBlast: boolean;
  readonly slowed: (speed: number) => number;
  /** The movement points of one turn. */
  readonly pointsAt: (speed: number) => Odds<number>;
}
