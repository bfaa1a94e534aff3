// The one scale on which every verdict is given.
import type { Chance } from "../odds/chance.ts";

const [LOW, EVEN] = [0.05, 0.5];

/** The word for a chance of harm. Only a certain death is Deadly. */
export function verdictOn(harm: Chance, kills = false): string {
  if (!harm.possible) return "Safe";
  if (harm.certain) return kills ? "Deadly" : "Don't";
  return harm.toNumber() < LOW ? "Low risk" : harm.toNumber() < EVEN ? "Risky" : "Dangerous";
}
