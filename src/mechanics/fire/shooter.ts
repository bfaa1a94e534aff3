// The hero with something to shoot or throw.
import type { Item } from "../../tables/rows.ts";
import type { Fighter } from "../attack/fighter.ts";
import type { Weapon } from "../combat/weapon.ts";

export const GAUNTLETS = ["gauntlets-of-power", "gauntlets-of-fumbling"] as const;
export type Gauntlets = (typeof GAUNTLETS)[number];

/** `main` holds what is wielded, and the rank in the missile's skill. */
export interface Shooter extends Fighter {
  readonly missile: Weapon;
  readonly gauntlets?: Gauntlets;
  /** In squares. Next to the monster is 1. */
  readonly distance: number;
}

export const isLauncherFor = (launcher: Item, missile: Item): boolean =>
  launcher.kind === "launcher" && missile.kind === "ammunition" && launcher.skill === missile.skill;

export const launcherOf = ({ missile, main: { weapon } }: Shooter): Weapon | undefined =>
  weapon && isLauncherFor(weapon.item, missile.item) ? weapon : undefined;

/** Ammunition that is thrown by hand. */
export const isUnlaunched = (shooter: Shooter): boolean =>
  shooter.missile.item.kind === "ammunition" && !launcherOf(shooter);

export const isPair = (shooter: Shooter, missile: string, launcher: string): boolean =>
  shooter.missile.item.name === missile && launcherOf(shooter)?.item.name === launcher;

export const isSamuraiPair = (shooter: Shooter): boolean =>
  shooter.role.id === "samurai" && isPair(shooter, "ya", "yumi");

export const isElvenPair = (shooter: Shooter): boolean =>
  shooter.race.name === "elf" && isPair(shooter, "elven arrow", "elven bow");
