// The damage of a blow, from its dice to what armor leaves of it: mhitu.c hitmu, weapon.c dmgval.

import { Amount, between, d, oddsOf, type Quantity, textOf } from "../../odds/amount.ts";
import { add, lowest, negate } from "../../odds/arithmetic.ts";
import type { Odds } from "../../odds/odds.ts";
import { hasTrait } from "../../tables/rows.ts";
import { diceIn } from "../combat/dice.ts";
import type { Weapon } from "../combat/weapon.ts";
import { afflicted, type Beat, hurt, killed, type Plight } from "./plight.ts";
import type { Scene, Strike } from "./scene.ts";

export const amountOf = (quantity: Quantity): Amount =>
  typeof quantity === "number" ? new Amount(textOf(quantity), () => oddsOf(quantity)) : quantity;

export const halvedFor = ({ you }: Scene, damage: Quantity): Amount =>
  you.status.has("half-physical") ? amountOf(damage).halvedUp() : amountOf(damage);

export const diceOf = ({ attack }: Strike): Amount => diceIn(attack.dice);

export function blowDice(strike: Strike): Amount {
  const dice = diceOf(strike);
  return strike.you.status.has("midnight") && hasTrait(strike.foe.monster, "undead") ? dice.plus(dice) : dice;
}

export function withWeapon(damage: Amount, weapon: Weapon, { rules }: Scene): Amount {
  const { item, plus, erosion } = weapon;
  const own = diceIn(item.damage?.small)
    .plus(plus)
    .map(`eroded${erosion}`, (n) => (n > 0 ? Math.max(1, n - erosion) : 0));
  return rules.bash?.(weapon) ?? damage.plus(own).atLeast(1);
}

const minus = (a: Odds<number>, b: Odds<number>): Odds<number> => add(a, negate(b));

export const less = (damage: Amount, cut: Amount): Amount =>
  new Amount(`(${damage.text})-(${cut.text})`, () => minus(damage.odds(), cut.odds()));

/** Armor never cuts a blow below 1, nor raises a harmless one to it. */
function armored(damage: Odds<number>, cut: Odds<number>): Odds<number> {
  if (lowest(damage) > 0) return minus(damage, cut).map((n) => Math.max(1, n));
  const harms = (n: number): boolean => n > 0;
  return damage.map(harms).flatMap((does) => (does ? armored(damage.where(harms), cut) : oddsOf(0)));
}

/** What reaches the hero. */
export function softened(scene: Scene, damage: Quantity): Amount {
  const cut = scene.rules.armorCut(scene.you.ac);
  const left = cut && new Amount(`armored(${textOf(damage)},${cut.text})`, () => armored(oddsOf(damage), cut.odds()));
  return halvedFor(scene, left ?? damage);
}

export const plainBlow = (strike: Strike, plight: Plight = strike.plight): Beat[] =>
  hurt(plight, softened(strike, blowDice(strike)));

export const fatalOr = (harm: Amount | "fatal", plight: Plight, more: Quantity = 0): Beat[] =>
  harm === "fatal" ? killed(plight) : hurt(plight, harm.plus(more));

/** A dose of poison, and the damage that follows it (attrib.c poisoned; mon.c before 3.6). */
export function dose(strike: Strike, more: Quantity): Beat[] {
  const { dice, rules } = strike;
  const plight = afflicted(strike.plight, "poisoned");
  if (dice.chance(1, 30)) return fatalOr(rules.deadlyPoison, plight, more);
  if (dice.chance(5, 29)) return hurt(plight, more);
  const loss = between(6, 15);
  return hurt(plight, (rules.alsoHalved.includes("poison") ? halvedFor(strike, loss) : loss).plus(more));
}

export const armorDie = (ac: number): Amount | undefined => (ac < 0 ? d(1, -ac) : undefined);
