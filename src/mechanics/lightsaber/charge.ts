import type { Beatitude } from "../../hero/gear.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { CHARGING_MESSAGES } from "../shared/charging.ts";
import { say } from "../shared/message.ts";
import type { SaberRules } from "./rules.ts";

/** read.c recharge. */
export function chargeSaber(
  power: number,
  source: Beatitude,
  { fullPower }: SaberRules,
): Outcome<{ readonly power: number }> {
  if (source === "cursed") return { says: [], values: { power: 0 } };
  const shows = source === "blessed" ? CHARGING_MESSAGES.blue : CHARGING_MESSAGES.briefly;
  const gain = source === "blessed" ? fullPower : fullPower / 2;
  return { says: [say(shows, { item: "lightsaber" })], values: { power: Math.min(fullPower, power + gain) } };
}
