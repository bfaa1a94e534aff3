// Charging a ring: read.c recharge.

import { clamp } from "../../lists.ts";
import { between, d } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { RECHARGE_MESSAGES as SAYS } from "./messages.ts";
import type { Step } from "./rules.ts";

const burstChance = (plus: number): Chance => (plus <= -5 ? Chance.ALWAYS : Chance.of(clamp(plus, 0, 7), 7));

export const chargeRing: Step = ({ source, charges: plus }, _, dice) => {
  if (dice.happens(burstChance(plus)))
    return { charges: "destroyed", damage: d(1, 3 * Math.abs(plus)), shows: SAYS.pulsates };
  if (source === "cursed") return { charges: between(plus - 2, plus - 1), shows: SAYS.counter };
  return { charges: source === "blessed" ? d(1, 3).plus(plus) : plus + 1, shows: SAYS.clockwise };
};
