// NetHack's own terms for attributes and skills: weapon.c abon, dbon, weapon_hit_bonus and weapon_dam_bonus.
import { at } from "../../lists.ts";
import { EXPERT } from "./fighter.ts";
import type { Bonus } from "./rules.ts";

/** A bonus that starts at `least` and rises by 1 at each of these values. */
export const risingAt =
  (least: number, steps: readonly number[]) =>
  (value: number): number => {
    let reached = 0;
    while (reached < steps.length && value >= (steps[reached] as number)) reached++;
    return least + reached;
  };

/** Strength 18/xx, in steps. */
export const eighteen = (percent: number): number => 18 + percent;

export const strengthToHit = (plusTwoFrom: number) => risingAt(-2, [6, 8, 17, eighteen(plusTwoFrom), eighteen(100)]);

export const strengthDamage = risingAt(-1, [6, 16, 18, ...[1, 76, 91, 100].map(eighteen)]);

const clumsiness = risingAt(-3, [4, 6, 8]);

export const dexterityToHit = (dexterity: number): number => clumsiness(dexterity) + Math.max(0, dexterity - 14);

export const byRank =
  (toHit: readonly number[], damage: readonly number[]) =>
  (rank: number): Bonus => ({ toHit: at(toHit, Math.min(rank, EXPERT)), damage: at(damage, Math.min(rank, EXPERT)) });

export const weaponSkill = byRank([-4, 0, 2, 3], [-2, 0, 1, 2]);
export const twoWeaponSkill = byRank([-9, -7, -5, -3], [-3, -1, 0, 1]);
