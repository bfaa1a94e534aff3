// The two sides of an attack.
import type { Hero } from "../../hero/hero.ts";
import type { Item, Monster } from "../../tables/rows.ts";
import { hasTrait } from "../../tables/rows.ts";
import type { WeaponLists } from "../combat/schemas.ts";
import type { Weapon } from "../combat/weapon.ts";

export const WORN = ["body-armor", "shield", "gloves", "blessed-gloves", "silver-ring"] as const;
export const HINDRANCES = ["burdened", "stressed", "strained", "trapped"] as const;
/** What stops a passive attack. */
export const DEFENSES = [
  ...["fire", "cold", "shock", "acid", "poison", "petrification"],
  ...["magic-resistance", "free-action", "reflection"],
] as const;
export type FighterStatus = (typeof WORN | typeof HINDRANCES | typeof DEFENSES)[number];

export const MONSTER_STATUS = ["asleep", "paralyzed", "fleeing", "stunned"] as const;
export type MonsterStatus = (typeof MONSTER_STATUS)[number];

/** Ranks count from unskilled, 0. No weapon skill goes higher than this. */
export const EXPERT = 3;

export interface Hand {
  /** Without one, the hand is bare. */
  readonly weapon?: Weapon;
  readonly rank: number;
}

export interface Fighter extends Pick<Hero, "role" | "race" | "level" | "strength" | "dexterity"> {
  /** With the luckstone. */
  readonly luck: number;
  readonly accuracy: number;
  readonly damageBonus: number;
  readonly main: Hand;
  /** Only when two-weaponing. */
  readonly off?: Hand;
  readonly twoWeaponRank: number;
  readonly status: Pick<ReadonlySet<FighterStatus>, "has">;
}

export interface Target {
  readonly monster: Monster;
  readonly ac: number;
  readonly status: ReadonlySet<MonsterStatus>;
  /** Its game's combat.json. */
  readonly lists: WeaponLists;
}

/** What an attack can change in a monster, besides its HP and level. */
export interface Condition {
  readonly asleep: boolean;
  readonly paralyzed: boolean;
}

const CONDITIONS: readonly Condition[] = [
  { asleep: false, paralyzed: false },
  { asleep: true, paralyzed: false },
  { asleep: false, paralyzed: true },
  { asleep: true, paralyzed: true },
];

/** From 0 to 3, to keep something for each condition in a list. */
export const placeOf = ({ asleep, paralyzed }: Condition): number => (asleep ? 1 : 0) + (paralyzed ? 2 : 0);

export const conditionAt = (place: number): Condition => CONDITIONS[place] as Condition;

export const conditionOf = ({ status }: Target): Condition => ({
  asleep: status.has("asleep"),
  paralyzed: status.has("paralyzed"),
});

export const isGloved = ({ status }: Fighter): boolean => status.has("gloves") || status.has("blessed-gloves");
export const isSpear = ({ skill }: Item): boolean => skill === "spear" || skill === "javelin";

export const resists = (monster: Monster, what: string): boolean => monster.resists?.includes(what) ?? false;
export const isUnholy = (monster: Monster): boolean => hasTrait(monster, "undead") || hasTrait(monster, "demon");
export const isBig = ({ size }: Monster): boolean => size === "large" || size === "huge" || size === "gigantic";
export const isShade = ({ name }: Monster): boolean => name === "shade";
export const isGhostly = (monster: Monster): boolean => monster.name === "ghost" || isShade(monster);
export const isSeared = (monster: Monster, { item }: Weapon): boolean =>
  item.material === "silver" && hasTrait(monster, "hates silver");
