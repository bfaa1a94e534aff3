import type { Beatitude } from "../../hero/gear.ts";
import type { Amount, Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Item } from "../../tables/rows.ts";
import { CHARGING_MESSAGES } from "../shared/charging.ts";
import type { Message } from "../shared/message.ts";
import type { ChargeLists } from "./schemas.ts";

export interface Charging {
  readonly item: Item;
  readonly lists: ChargeLists;
  readonly source: Beatitude;
  readonly buc: Beatitude;
  /** Or a ring's plus, or a lamp's fuel. */
  readonly charges: number;
  readonly recharged: number;
  readonly hp?: number;
  readonly maxHp: number;
  readonly status: ReadonlySet<"half-physical">;
}

export interface Effect {
  readonly charges: Quantity | "destroyed";
  readonly damage?: Amount;
  readonly shows?: Message;
}

export type Step = (charging: Charging, rules: RechargeRules, dice: Dice) => Effect;

export interface RechargeRules {
  readonly wishLimit: number;
  readonly mostCharges: number;
  /** Wands that take a direction in half of all games. */
  readonly fickleWands: readonly string[];
  /** An exploding wand's damage, if it is one roll. It holds `charges`, and `surge` more. */
  readonly blast?: (wand: Charging, surge: Amount | number) => Amount;
  /** Where it is not: whether the wand does anything as it goes. */
  readonly bursts?: (wand: Charging) => boolean;
  readonly explodes: Message;
  /** Whether half physical damage halves an explosion. */
  readonly softens?: boolean;
  /** What uncursed charging adds to a horn of plenty, a bag of tricks or a can of grease. */
  readonly refill: Amount;
  readonly book?: Step;
}

/** read.c stripspe */
export const strip = ({ buc, charges }: Charging): Effect =>
  buc === "blessed" || charges <= 0
    ? { charges, shows: CHARGING_MESSAGES.nothing }
    : { charges: 0, shows: CHARGING_MESSAGES.vibrates };
