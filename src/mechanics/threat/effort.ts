// A rough measure, before any work is done, of how long the odds of a threat will take.

import type { Attack, Monster } from "../../tables/rows.ts";
import { actsInMelee } from "./round.ts";
import { ACTION } from "./speed.ts";

/** These leave a count behind, of levels, Intelligence or turns, and each of its values is a state to follow. */
const COUNTED = ["drain life", "drain intelligence", "paralysis", "tickle", "sleep"];

const leavesCount = ({ how, effect }: Attack): boolean => how === "engulf" || COUNTED.includes(effect);

/** With more than this, the ways in which a round's rolls can go run into the dozens. */
const FEW_ATTACKS = 3;

/** In plain attacks, of which several hundred take 15 ms. */
export function effortOf({ attacks, speed }: Monster, ac: number, turns?: number): number {
  const melee = attacks.filter(actsInMelee);
  const rounds = turns === undefined ? 1 : (turns * speed) / ACTION;
  return rounds * melee.length * (melee.some(leavesCount) ? 10 : 1) * (ac < -1 && melee.length > FEW_ATTACKS ? 4 : 1);
}
