// Charging a tool: read.c recharge.

import { between, d, type Quantity } from "../../odds/amount.ts";
import { CHARGING_MESSAGES as SAYS } from "../shared/charging.ts";
import { RECHARGE_MESSAGES } from "./messages.ts";
import { type Charging, type Effect, type Step, strip } from "./rules.ts";

export const FULL_LAMP = 1500;
const FULL_BELL = 5;

const topUp = (charges: number, gain: Quantity, most: number): Quantity =>
  typeof gain === "number" ? Math.min(most, charges + gain) : gain.plus(charges).atMost(most);

function adding(tool: Charging, gains: Readonly<Record<"blessed" | "uncursed", Quantity>>, most: number): Effect {
  const { source, charges } = tool;
  if (source === "cursed") return strip(tool);
  return { charges: topUp(charges, gains[source], most), shows: source === "blessed" ? SAYS.blue : SAYS.briefly };
}

const kit: Step = (tool, { mostCharges }) => {
  const { source, charges } = tool;
  if (source === "cursed") return strip(tool);
  if (source === "uncursed")
    return { charges: between(10, 20).plus(charges).atLeast(50).atMost(mostCharges), shows: RECHARGE_MESSAGES.white };
  const rounded = between(15, 30)
    .plus(charges)
    .map("upTo50or75", (sum) => (sum <= 50 ? 50 : Math.max(75, sum)));
  return { charges: rounded.atMost(mostCharges), shows: SAYS.blue };
};

export const isMarker = ({ item }: Pick<Charging, "item">): boolean => item.name === "magic marker";

const marker: Step = (tool, rules, dice) => {
  const { source, charges, recharged } = tool;
  if (source === "cursed" || !recharged) return kit(tool, rules, dice);
  return { charges, shows: charges < 3 ? RECHARGE_MESSAGES.driedOut : SAYS.nothing };
};

const supply: Step = (tool, { refill }) =>
  adding(tool, { blessed: between(6, tool.charges > 10 ? 10 : 15), uncursed: refill }, 50);

const instrument: Step = (tool) => adding(tool, { blessed: d(2, 4), uncursed: d(1, 4) }, 20);

const lamp: Step = (tool) => adding(tool, { blessed: FULL_LAMP, uncursed: FULL_LAMP / 2 }, FULL_LAMP);

/** It gains in silence, and even cursed charging holds it to its limit. */
const bell: Step = (tool) =>
  tool.source === "cursed"
    ? strip({ ...tool, charges: Math.min(tool.charges, FULL_BELL) })
    : { charges: topUp(tool.charges, tool.source === "blessed" ? d(1, 3) : 1, FULL_BELL) };

export const TOOLS: Readonly<Record<string, Step>> = {
  ...{ "magic marker": marker, "tinning kit": kit, "expensive camera": kit },
  ...{ "horn of plenty": supply, "bag of tricks": supply, "can of grease": supply },
  ...{ "magic flute": instrument, "magic harp": instrument, "drum of earthquake": instrument },
  ...{ "frost horn": instrument, "fire horn": instrument },
  ...{ "oil lamp": lamp, "brass lantern": lamp },
  "Bell of Opening": bell,
};

export const isLamp = ({ item }: Pick<Charging, "item">): boolean => TOOLS[item.name] === lamp;
