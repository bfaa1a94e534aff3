// SLASH'EM's lightsabers: uhitm.c hmon_hitmon, weapon.c dmgval and weapon_dam_bonus, read.c recharge.

import type { Beatitude } from "../../hero/gear.ts";
import { type Amount, d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { tableDice } from "../../tables/dice.ts";
import { hasTrait, type Item, type Monster } from "../../tables/rows.ts";
import { CHARGING_MESSAGES } from "../shared/charging.ts";
import { message, say } from "../shared/message.ts";
import { reaches } from "../shared/wound.ts";

export const LIGHTSABER_MESSAGES = {
  harmless: message(
    "Your attack passes harmlessly through {monster}.",
    "A shade ignores most weapons. Silver or a blessed weapon hurts it; a lightsaber must be lit and blessed.",
  ),
} as const;

export const MODES = ["unlit", "lit", "double"] as const;
export const FULL_POWER = 1500;
export const UNSKILLED_PENALTY = 2;

export type Target = Monster | "small" | "large";

export interface Blow {
  readonly saber: Item;
  readonly mode: (typeof MODES)[number];
  readonly enchantment: number;
  readonly buc: Beatitude;
  readonly skill: "unskilled" | "basic";
  readonly target: Target;
}

export function sizeOf(target: Target): "small" | "large" {
  if (typeof target === "string") return target;
  return ["tiny", "small", "medium"].includes(target.size) ? "small" : "large";
}

function litDamage({ saber, mode, enchantment, buc, skill, target }: Blow, isShade: boolean): Amount {
  const blades = (mode === "double" ? saber.damageBothBlades : saber.damage)?.[sizeOf(target)] ?? "0";
  let damage = isShade ? tableDice("0") : tableDice(blades).plus(enchantment).atLeast(0);
  if (typeof target !== "string") {
    if (target.symbol === "w" || target.symbol === "j") damage = damage.plus(2);
    if (buc === "blessed" && (hasTrait(target, "undead") || hasTrait(target, "demon"))) damage = damage.plus(d(1, 4));
  }
  if (skill === "unskilled") damage = damage.map("unskilled", (n) => (n >= 2 ? n - UNSKILLED_PENALTY : n));
  return damage.atLeast(isShade ? 0 : 1);
}

/** The damage of one blow that has hit. */
export function blowDamage(blow: Blow): Amount {
  const isShade = typeof blow.target !== "string" && blow.target.name === "shade";
  if (blow.mode !== "unlit") return litDamage(blow, isShade);
  return isShade ? tableDice("0") : d(1, 2);
}

export function strike(
  blow: Blow,
  dice: Dice,
): Outcome<{ readonly damage: Amount | number; readonly harmed: "yes" | "no" }> {
  const [harmed, damage] = reaches(blowDamage(blow), 1, dice);
  const says = harmed ? [] : [say(LIGHTSABER_MESSAGES.harmless, { monster: "the shade" })];
  return { says, values: { damage, harmed: yesNo(harmed) } };
}

export function chargeSaber(power: number, source: Beatitude): Outcome<{ readonly power: number }> {
  if (source === "cursed") return { says: [], values: { power: 0 } };
  const shows = source === "blessed" ? CHARGING_MESSAGES.blue : CHARGING_MESSAGES.briefly;
  const gain = source === "blessed" ? FULL_POWER : FULL_POWER / 2;
  return { says: [say(shows, { item: "lightsaber" })], values: { power: Math.min(FULL_POWER, power + gain) } };
}
