// Being engulfed: mhitu.c gulpmu.

import { type Amount, d, type Quantity } from "../../odds/amount.ts";
import { isCancelled } from "./blows.ts";
import { amountOf, armorDie, diceOf, halvedFor, less } from "./damage.ts";
import { afflicted, changed, hurt, killed, type Plight, parted } from "./plight.ts";
import type { Effect, Scene, Strike } from "./scene.ts";

const PHYSICAL = ["physical", "digest", "wrap"];

export function timerByArmor({ foe, you }: Scene): Amount {
  const gap = 25 - foe.level;
  const byLevel = gap ? d(1, Math.abs(gap)).halvedDown() : amountOf(0);
  return gap < 0 ? less(amountOf(10 - you.ac), byLevel) : byLevel.plus(10 - you.ac);
}

export const timerByLevel = ({ foe }: Scene): Amount => d(1, foe.level + 5);

function inside(strike: Strike, damage: Quantity): Amount {
  const { attack, rules, you } = strike;
  const isPhysical = PHYSICAL.includes(attack.effect);
  const cut = isPhysical && rules.armorInside && armorDie(you.ac);
  const left = cut ? less(amountOf(damage), cut).map("oneIfBelow0", (n) => (n < 0 ? 1 : n)) : amountOf(damage);
  return isPhysical || rules.alsoHalved.includes("engulfing") ? halvedFor(strike, left) : left;
}

function dealsDice(strike: Strike): boolean {
  const { attack, foe, you, dice } = strike;
  switch (attack.effect) {
    case "physical":
      return !(foe.monster.name === "fog cloud" && you.status.has("breathless"));
    case "digest":
      return true;
    case "acid":
      return !you.status.has("acid");
    case "disease":
      return !you.status.has("sickness");
    case "fire":
    case "cold":
    case "shock":
      return !isCancelled(strike) && !you.status.has(attack.effect) && dice.chance(1, 2);
    default:
      return false;
  }
}

export const engulf: Effect = (strike) => {
  const { attack, you, rules, dice } = strike;
  const digests = attack.effect === "digest";
  let plight: Plight = afflicted(strike.plight, "engulfed");
  if (digests && you.status.has("slow-digestion")) return hurt(parted(plight), inside(strike, 0));

  const timerOf = digests ? rules.digestTimer : rules.engulfTimer;
  const timer = (plight.timer || dice.pick(timerOf(strike).atLeast(2).odds())) - 1;
  plight = changed(timer ? plight : parted(plight), { timer });
  if (digests && !timer) {
    const factor = you.status.has("half-physical") ? 2 : 1;
    return you.hp === undefined ? killed(plight) : hurt(plight, (hp) => inside(strike, factor * hp));
  }
  const deals = dealsDice(strike);
  if (attack.effect === "blind") plight = afflicted(plight, "blinded");
  if (attack.effect === "disease" && deals) plight = afflicted(plight, "sick");
  return hurt(plight, inside(strike, deals ? diceOf(strike) : 0));
};
