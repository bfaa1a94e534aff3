// Charging a wand: read.c recharge and wand_explode.

import { range } from "../../lists.ts";
import { Amount, d, oddsOf, type Quantity, textOf } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { CHARGING_MESSAGES as SAYS } from "../shared/charging.ts";
import { RECHARGE_MESSAGES } from "./messages.ts";
import { type Charging, type Effect, type Step, strip } from "./rules.ts";

export const MOST_WISHES = 3;

export const isWishing = ({ item }: Pick<Charging, "item">): boolean => item.name === "wand of wishing";

export const limitFor = (isDirectional: boolean): number => (isDirectional ? 8 : 15);

export const wearChance = (recharged: number): Chance => Chance.of(recharged ** 3, 7 ** 3);

/** It rises to a target near `limit`, or gains 1 if it is already there. */
export function filled({ source, charges }: Charging, targets: readonly number[], dice: Dice): number {
  const target = Odds.even(targets).flatMap((most) => (source === "blessed" ? Odds.certain(most) : d(1, most).odds()));
  return dice.pick(target.map((n) => Math.max(n, charges + 1)));
}

export const targetsUpTo = (limit: number): number[] => range(limit - 4, limit);

export const glowAt = (charges: number, limit: number): Effect["shows"] =>
  charges >= limit ? SAYS.blue : SAYS.briefly;

export const chargeWand: Step = (given, rules, dice) => {
  const wand = { ...given, charges: Math.max(0, given.charges) };
  const { item, lists, recharged } = wand;
  const wishing = isWishing(wand);
  const isDirectional = rules.fickleWands.includes(item.name)
    ? dice.chance(1, 2)
    : lists.directionalWands.includes(item.name);
  const limit = wishing ? rules.wishLimit : limitFor(isDirectional);
  const explode = (charges: number, surge: Quantity): Effect => ({
    charges: "destroyed",
    damage: rules.blast?.({ ...wand, charges }, surge),
    shows: rules.explodes,
  });
  if (dice.happens(wishing ? Chance.when(recharged > 0) : wearChance(recharged)))
    return explode(wand.charges, d(1, limit));
  if (wand.source === "cursed") return strip(wand);
  const charges = filled(wand, wishing ? [limit] : targetsUpTo(limit), dice);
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
