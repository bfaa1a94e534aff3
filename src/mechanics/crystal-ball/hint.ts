import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { say } from "../shared/message.ts";
import { BALL_MESSAGES } from "./messages.ts";

/** detect.c level_distance. "Far" begins at 9, 10 or 11 levels, at random. */
function distanceWords(below: number, sameBranch: boolean, dice: Dice): string {
  const levels = Math.abs(below);
  const way = below > 0 ? "below" : "above";
  if (dice.chance(levels - 8, 3)) return sameBranch ? `far ${way}` : "far away";
  if (levels > 1) return sameBranch ? `${way} you` : `away ${way} you`;
  if (!sameBranch) return "in the distance";
  return levels ? `just ${way}` : "near you";
}

export function hint(below: number, sameBranch: boolean, dice: Dice): Outcome<{ readonly where: string }> {
  const where = distanceWords(below, sameBranch, dice);
  return { says: [say(BALL_MESSAGES.hint, { place: "<the place>", where })], values: { where } };
}
