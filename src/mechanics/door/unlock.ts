// Unlocking with a tool: lock.c pick_lock and picklock.

import type { Beatitude } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { persist } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import type { Rule } from "../../odds/dice.ts";

import { type DoorRules, LOCK_MESSAGES, type Lock, openOrShut, type Worked } from "./rules.ts";

export const UNLOCKERS = ["key", "lock pick", "credit card"] as const;
export type Unlocker = (typeof UNLOCKERS)[number];
export const UNLOCK_STATUS = ["cursed-box"] as const;

export interface Picker extends Pick<Hero, "dexterity" | "role"> {
  readonly tool: Unlocker;
  readonly lock: Lock;
  readonly buc: Beatitude;
  readonly turns: number;
  readonly status: ReadonlySet<(typeof UNLOCK_STATUS)[number]>;
}

/** The parts of the chance, in percent. */
type Knack = Readonly<Record<"base" | "perDexterity" | "rogue", number>>;

const KNACKS: Readonly<Record<Unlocker, Readonly<Record<Lock, Knack>>>> = {
  key: { door: { base: 70, perDexterity: 1, rogue: 0 }, box: { base: 75, perDexterity: 1, rogue: 0 } },
  "lock pick": { door: { base: 0, perDexterity: 3, rogue: 30 }, box: { base: 0, perDexterity: 4, rogue: 25 } },
  "credit card": { door: { base: 0, perDexterity: 2, rogue: 20 }, box: { base: 0, perDexterity: 1, rogue: 20 } },
};

/** The chance of each turn. */
export function unlockChance({ tool, lock, dexterity, role, status }: Picker): Chance {
  const { base, perDexterity, rogue } = KNACKS[tool][lock];
  const percent = base + perDexterity * dexterity + (role.id === "rogue" ? rogue : 0);
  return Chance.of(lock === "box" && status.has("cursed-box") ? Math.floor(percent / 2) : percent, 100);
}

export function unlock(picker: Picker, rules: DoorRules): Rule<Worked> {
  const gives = unlockChance(picker);
  const once = openOrShut(gives);
  const snap = rules.snaps?.(picker);
  const success = LOCK_MESSAGES[picker.tool === "key" ? picker.lock : "picked"];
  const ends = persist(once, "shut", picker.turns);
  return (dice) => {
    if (snap && dice.happens(snap.chance)) return { says: [snap.says.text], values: { result: "broke", turns: 0 } };
    const [result, turns] = dice.pick(ends);
    return { says: result === "open" ? [success.text] : [], values: { result, turns } };
  };
}
