// Whether an attack lands: mhitu.c mattacku, weapon.c hitval.

import { clamp } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import { hasTrait } from "../../tables/rows.ts";
import type { Scene } from "./scene.ts";

const weaponAim = ({ foe: { weapon }, you, rules }: Scene): number =>
  weapon ? weapon.plus + (weapon.item.toHit ?? 0) + (rules.skillAim?.(you.skill) ?? 0) : 0;

const sidesOf = (index: number): number => 20 + index;

/** The earlier attacks of the round that were rolled, one bit for each. */
export interface Rolls {
  readonly hit: number;
  readonly missed: number;
}

const NO_ROLLS: Rolls = { hit: 0, missed: 0 };

/**
 * The chance that an attack lands, given how the round's earlier rolls went. A negative armor class is rolled once for
 * them all, and weighing its faces by what has been seen saves playing the round once for each.
 */
export function chanceToLand(
  scene: Scene,
  index: number,
  pinned = scene.you.status.has("helpless"),
  { hit, missed } = NO_ROLLS,
): Chance {
  const { foe, you } = scene;
  const unseen = you.status.has("invisible") && !hasTrait(foe.monster, "sees invisible");
  const base = 10 + foe.level + (pinned ? 4 : 0) - (unseen ? 2 : 0);
  const withWeapon = weaponAim(scene);
  const bonuses = foe.monster.attacks.map(({ how }) => (how === "weapon" ? withWeapon : 0));
  // At most 60 faces and six dice of 25 sides, so these stay whole.
  let ways = 0;
  let outOf = 0;
  for (let ac = you.ac; ac <= Math.max(you.ac, -1); ac++) {
    let weight = 1;
    for (let i = 0; i <= index; i++) {
      const faces = clamp(Math.max(1, base + ac) + (bonuses[i] as number) - 1, 0, sidesOf(i));
      if (hit & (1 << i)) weight *= faces;
      if (missed & (1 << i)) weight *= sidesOf(i) - faces;
      if (i === index) ways += weight * faces;
    }
    outOf += weight * sidesOf(index);
  }
  return Chance.of(ways, outOf).reduced();
}
