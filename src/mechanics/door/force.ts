// Forcing a lock with a weapon: lock.c doforce and forcelock.

import { type Beatitude, type Gear, gearName } from "../../hero/gear.ts";
import { persist } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import { type Dice, explore, type Rule } from "../../odds/dice.ts";
import type { Item } from "../../tables/rows.ts";
import { say } from "../shared/message.ts";

import { type DoorRules, LOCK_MESSAGES, type Lock, type Result, type Worked } from "./rules.ts";

export interface Forcer {
  readonly weapon: Gear;
  readonly lock: Lock;
  readonly enchantment: number;
  readonly erosion: number;
  readonly buc: Beatitude;
  readonly turns: number;
}

export const BLADES = [
  ...["dagger", "knife", "axe", "short sword", "broadsword"],
  ...["long sword", "two-handed sword", "scimitar", "saber"],
];
const UNFIT = ["bow", "sling", "firearm", "crossbow", "dart", "shuriken", "boomerang", "whip", "unicorn horn"];

export type Obstacle = "no weapon" | "unfit" | "lightsaber" | "digs";

export function obstacleTo(lock: Lock, item: Item, rules: DoorRules): Obstacle | undefined {
  const { skill } = item;
  if (!skill || (item.class !== "weapon" && item.class !== "tool")) return "no weapon";
  if (skill === "lightsaber") return "lightsaber";
  if (UNFIT.includes(skill) || (skill === "flail" && rules.isTooLimp(item))) return "unfit";
  return lock === "door" && (skill === "axe" || skill === "pick-axe") ? "digs" : undefined;
}

const pries = (item: Item, rules: DoorRules): boolean =>
  item.class === "weapon" && rules.blades.includes(item.skill ?? "");

/** The chance that the lock gives, each turn that the weapon holds. */
export function forceChance(forcer: Forcer, rules: DoorRules): Chance {
  const large = forcer.weapon.item.damage?.large ?? "0";
  const sides = Number.parseInt(large.replace(/^\d+d/, ""), 10);
  const percent = forcer.lock === "door" ? rules.forcesDoor?.percent : rules.forcesBox;
  return Chance.of(percent?.(sides, forcer) ?? 0, 100);
}

/** The chance that the weapon breaks, each turn. An artifact resists 99 times in 100 (zap.c obj_resists). */
function breakChance({ weapon, lock, enchantment, erosion, buc }: Forcer, rules: DoorRules): Chance {
  if (lock === "door" || buc === "cursed" || !pries(weapon.item, rules)) return Chance.NEVER;
  return Chance.of(7 - enchantment + 10 * erosion, (1000 - enchantment) * (weapon.artifact ? 100 : 1));
}

function oneTurn(forcer: Forcer, rules: DoorRules, dice: Dice): Result {
  if (dice.happens(breakChance(forcer, rules))) return "broke";
  if (!dice.happens(forceChance(forcer, rules))) return "shut";
  return forcer.lock === "box" && !pries(forcer.weapon.item, rules) && dice.chance(1, 3) ? "destroyed" : "open";
}

export function force(forcer: Forcer, rules: DoorRules): Rule<Worked> {
  const once = explore((dice) => oneTurn(forcer, rules, dice));
  const { forced, destroyed, broke, gaveUp } = LOCK_MESSAGES;
  const door = forcer.lock === "door" ? rules.forcesDoor?.says(pries(forcer.weapon.item, rules)) : undefined;
  const lines: Partial<Record<Result, string[]>> = {
    open: [door ?? forced.text],
    destroyed: [forced.text, say(destroyed, { item: "box" })],
    broke: [say(broke, { item: gearName(forcer.weapon) }), gaveUp.text],
  };
  const ends = persist(once, "shut", forcer.turns);
  return (dice) => {
    const [result, turns] = dice.pick(ends);
    return { says: lines[result] ?? [], values: { result, turns } };
  };
}
