// Charging a wand: read.c recharge and wand_explode.

import { range } from "../../lists.ts";
import { Amount, d, oddsOf, type Quantity, textOf } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { CHARGING_MESSAGES as SAYS } from "../shared/charging.ts";
import { RECHARGE_MESSAGES } from "./messages.ts";
import { type Charging, type Effect, type Step, strip } from "./rules.ts";

export const MOST_WISHES = 3;

export const isWishing = ({ item }: Pick<Charging, "item">): boolean => item.name === "wand of wishing";

export const limitFor = (isDirectional: boolean): number => (isDirectional ? 8 : 15);

export const wearsOut = (recharged: number, dice: Dice): boolean => dice.chance(recharged ** 3, 7 ** 3);

/** For each of the few limits, the target of blessed charging and of uncursed. */
const TARGETS = new Map<number, Readonly<Record<"blessed" | "uncursed", Odds<number>>>>();

/** It rises to a target near `limit`, or gains 1 if it is already there. */
export function filled({ source, charges }: Charging, limit: number, dice: Dice): number {
  let targets = TARGETS.get(limit);
  if (!targets) {
    const blessed = Odds.even(limit <= MOST_WISHES ? [limit] : range(limit - 4, limit));
    targets = { blessed, uncursed: blessed.flatMap((most) => d(1, most).odds()) };
    TARGETS.set(limit, targets);
  }
  return charges + 1 >= limit
    ? charges + 1
    : Math.max(charges + 1, dice.pick(targets[source === "blessed" ? source : "uncursed"]));
}

export const glowAt = (charges: number, limit: number): Effect["shows"] =>
  charges >= limit ? SAYS.blue : SAYS.briefly;

export const chargeWand: Step = (given, rules, dice) => {
  const wand = given.charges < 0 ? { ...given, charges: 0 } : given;
  const { item, lists, recharged } = wand;
  const wishing = isWishing(wand);
  const isDirectional = rules.fickleWands.includes(item.name)
    ? dice.chance(1, 2)
    : lists.directionalWands.includes(item.name);
  const limit = wishing ? rules.wishLimit : limitFor(isDirectional);
  const explode = (charges: number, surge: Quantity): Effect => ({
    charges: "destroyed",
    damage: rules.blast?.(charges === wand.charges ? wand : { ...wand, charges }, surge),
    shows: rules.explodes,
  });
  if (wishing ? recharged > 0 : wearsOut(recharged, dice)) return explode(wand.charges, d(1, limit));
  if (wand.source === "cursed") return strip(wand);
  const charges = filled(wand, limit, dice);
  if (wishing && charges > MOST_WISHES) return explode(charges, 1);
  return {
    charges: Math.min(charges, rules.mostCharges),
    shows: limit === 1 ? RECHARGE_MESSAGES.feebly : glowAt(charges, limit),
  };
};

export const blastByHitPoints = ({ maxHp }: Charging): Amount => d(1, Math.floor((2 * (maxHp + 1)) / 3));

const SIDES: Readonly<Record<string, number>> = {
  wishing: 12,
  ...{ cancellation: 10, death: 10, polymorph: 10, "undead turning": 10 },
  ...{ cold: 8, fire: 8, lightning: 8, "magic missile": 8 },
  nothing: 4,
};

export function blastByCharges({ item, charges }: Charging, surge: Quantity): Amount {
  const sides = SIDES[item.name.replace("wand of ", "")] ?? 6;
  return new Amount(`blast(${charges}+${textOf(surge)},${sides})`, () =>
    oddsOf(surge).flatMap((more) => d(Math.max(2, charges + more), sides).odds()),
  );
}
