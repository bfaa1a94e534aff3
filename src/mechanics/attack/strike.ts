// The odds of a blow in floating point, laid out for the many sums of a fight.
import { ratio } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { drainOf, FATAL, forceOf, isDraining, type Wound } from "./wound.ts";

/** The chance of each whole number from `least` up. */
export interface Shares {
  readonly least: number;
  readonly shares: readonly number[];
}

export interface Strike {
  readonly blow: Odds<Wound>;
  /** The chance of each of the blow's wounds. */
  readonly chances: readonly number[];
  /** Where its maximum HP does not matter, only a wound's force does. */
  readonly forces: Shares;
  readonly fatal: number;
  readonly drains: boolean;
  /** The least by which a wound's force exceeds its drain. */
  readonly leastGap: number;
}

export const sharesOf = ({ weights, total }: Odds<unknown>): number[] => weights.map((weight) => ratio(weight, total));

/** Leaves out `FATAL`. */
function laidOut(values: readonly number[], chances: readonly number[]): Shares {
  const least = Math.min(...values);
  const shares: number[] = [];
  for (let i = 0; i < values.length; i++) {
    if (values[i] === FATAL) continue;
    const place = (values[i] as number) - least;
    while (shares.length <= place) shares.push(0);
    shares[place] = (shares[place] as number) + (chances[i] as number);
  }
  // A whole number, as the sums index by it.
  return { least: least === FATAL ? 0 : least | 0, shares };
}

export const spreadOf = (odds: Odds<number>): Shares => laidOut(odds.values, sharesOf(odds));

export function strikeOf(blow: Odds<Wound>): Strike {
  const { values } = blow;
  const chances = sharesOf(blow);
  const drains = isDraining(blow);
  const forces = laidOut(drains ? values.map(forceOf) : values, chances);
  const leastGap = drains ? Math.min(...values.map((wound) => forceOf(wound) - drainOf(wound))) : 0;
  const fatal = values.includes(FATAL) ? (chances[values.indexOf(FATAL)] as number) : 0;
  return { blow, chances, forces, fatal, drains, leastGap };
}
