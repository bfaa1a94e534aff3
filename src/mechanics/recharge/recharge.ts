// One charging of one item: read.c recharge.

import { oncePer } from "../../lists.ts";
import type { Quantity } from "../../odds/amount.ts";
import type { Rule } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { ownTable } from "../../tables/tables.ts";
import { type Message, say } from "../shared/message.ts";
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

const wasted: Step = ({ charges }) => ({ charges, shows: RECHARGE_MESSAGES.loss });

export function recharge(charging: Charging, rules: RechargeRules): Rule<Recharged> {
  const { item, hp, status } = charging;
  const step = stepFor(charging, rules) ?? wasted;
  const isHalved = rules.softens && status.has("half-physical");
  const linesOf = oncePer((shows: Message) => [say(shows, { item: item.name, any: "counterclockwise" })]);
  return (dice) => {
    const { charges, damage: blast, shows } = step(charging, rules, dice);
    const says = shows ? linesOf(shows) : [];
    const destroyed = yesNo(charges === "destroyed");
    if (item.class === "wand" && !rules.blast) return { says, values: { destroyed, charges } };
    const { damage, dies } = wound((isHalved ? blast?.halvedUp() : blast) ?? 0, hp, dice);
    return { says, values: dies ? { destroyed, charges, damage, died: dies } : { destroyed, charges, damage } };
  };
}
