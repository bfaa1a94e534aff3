// How many squares a missile flies: dothrow.c throwit.

import { evenStrength } from "../../hero/strength.ts";
import { isUnlaunched, launcherOf, type Shooter } from "./shooter.ts";

/** `crossbowRange` is for a game in which Strength does not drive a bolt. */
export function rangeOf(shooter: Shooter, crossbowRange?: number): number {
  const { item } = shooter.missile;
  const byArm = Math.max(1, Math.floor(evenStrength(shooter.strength) / 2) - Math.floor(item.weight / 40));
  if (launcherOf(shooter)) return (item.skill === "crossbow" && crossbowRange) || byArm + 1;
  return isUnlaunched(shooter) && item.class !== "gem" ? Math.floor(byArm / 2) : byArm;
}
