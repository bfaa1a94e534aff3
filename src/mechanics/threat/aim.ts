// Whether an attack lands: mhitu.c mattacku, weapon.c hitval.

import { clamp } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import { hasTrait } from "../../tables/rows.ts";
import type { Scene } from "./scene.ts";

/** All that goes into a monster's rolls to hit. */
export interface Aim {
  readonly ac: number;
  readonly base: number;
  /** What a weapon adds to each attack. */
  readonly bonuses: readonly number[];
}

export function aimIn({ foe: { monster, level, weapon }, you, rules }: Scene): Aim {
  const unseen = you.status.has("invisible") && !hasTrait(monster, "sees invisible");
  const armed = weapon ? weapon.plus + (weapon.item.toHit ?? 0) + (rules.skillAim?.(you.skill) ?? 0) : 0;
  const bonuses: number[] = [];
  for (const { how } of monster.attacks) bonuses.push(how === "weapon" ? armed : 0);
  return { ac: you.ac, base: 10 + level - (unseen ? 2 : 0), bonuses };
}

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
export function chanceToLand(aim: Aim, index: number, pinned: boolean, { hit, missed } = NO_ROLLS): Chance {
  const base = aim.base + (pinned ? 4 : 0);
  // At most 60 faces and six dice of 25 sides, so these stay whole.
  let ways = 0;
  let outOf = 0;
  for (let ac = aim.ac; ac <= Math.max(aim.ac, -1); ac++) {
    let weight = 1;
    for (let i = 0; i <= index; i++) {
      const faces = clamp(Math.max(1, base + ac) + (aim.bonuses[i] as number) - 1, 0, sidesOf(i));
      if (hit & (1 << i)) weight *= faces;
      if (missed & (1 << i)) weight *= sidesOf(i) - faces;
      if (i === index) ways += weight * faces;
    }
    outOf += weight * sidesOf(index);
  }
  return Chance.of(ways, outOf).reduced();
}
