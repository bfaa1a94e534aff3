// One charging of one item: read.c recharge.

import type { Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { ownTable } from "../../tables/tables.ts";
import { say } from "../shared/message.ts";
import { wound } from "../shared/wound.ts";
import { RECHARGE_MESSAGES } from "./messages.ts";
import { chargeRing } from "./ring.ts";
import type { Charging, Effect, RechargeRules, Step } from "./rules.ts";
import type { ChargeLists } from "./schemas.ts";
import { TOOLS } from "./tools.ts";
import { chargeWand } from "./wand.ts";

export const chargeLists = ownTable<ChargeLists>("recharge.json");

/** Nothing, for an item that cannot be charged. */
export function stepFor({ item, lists }: Pick<Charging, "item" | "lists">, rules: RechargeRules): Step | undefined {
  if (item.class === "wand") return chargeWand;
  if (item.class === "spellbook") return rules.book;
  return lists.chargeableRings.includes(item.name) ? chargeRing : TOOLS[item.name];
}

export type Recharged = Outcome<{
  readonly destroyed: "yes" | "no";
  readonly charges: Effect["charges"];
  readonly damage?: Quantity;
  readonly died?: "yes" | "no";
}>;

export function recharge(charging: Charging, rules: RechargeRules, dice: Dice): Recharged {
  const { item, hp, status } = charging;
  const unchanged: Effect = { charges: charging.charges, shows: RECHARGE_MESSAGES.loss };
  const { charges, damage, shows } = stepFor(charging, rules)?.(charging, rules, dice) ?? unchanged;
  const says = shows ? [say(shows, { item: item.name, any: "counterclockwise" })] : [];
  const values = { destroyed: yesNo(charges === "destroyed"), charges };
  if (item.class === "wand" && !rules.blast) return { says, values };
  const hurt = wound(damage && status.has("half-physical") ? rules.halfPhysical(damage) : (damage ?? 0), hp, dice);
  return { says, values: { ...values, damage: hurt.damage, ...(hurt.dies && { died: hurt.dies }) } };
}
