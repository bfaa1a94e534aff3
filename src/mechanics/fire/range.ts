// How many squares a missile flies: dothrow.c throwit.

import { isUnlaunched, launcherOf, type Shooter } from "./shooter.ts";

/** attrib.c acurrstr */
const evenStrength = (steps: number): number =>
  steps <= 18 ? steps : steps <= 121 ? 19 + Math.floor(steps / 50) : steps - 100;

/** `crossbowRange` is for a game in which Strength does not drive a bolt. */
export function rangeOf(shooter: Shooter, crossbowRange?: number): number {
  const { item } = shooter.missile;
  const byArm = Math.max(1, Math.floor(evenStrength(shooter.strength) / 2) - Math.floor(item.weight / 40));
  if (launcherOf(shooter)) return (item.skill === "crossbow" && crossbowRange) || byArm + 1;
  return isUnlaunched(shooter) && item.class !== "gem" ? Math.floor(byArm / 2) : byArm;
}
