// Whether an attack lands: mhitu.c mattacku, weapon.c hitval.

import { clamp } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { hasTrait } from "../../tables/rows.ts";
import { armorDie } from "./damage.ts";
import type { Scene } from "./scene.ts";

/** A negative armor class is rolled, once for the whole round. */
function aimsOf({ foe, you }: Scene, pinned: boolean): Odds<number> {
  const unseen = you.status.has("invisible") && !hasTrait(foe.monster, "sees invisible");
  const base = 10 + foe.level + (pinned ? 4 : 0) - (unseen ? 2 : 0);
  return oddsOf(armorDie(you.ac) ?? -you.ac).map((cut) => Math.max(1, base - cut));
}

function weaponAim({ foe: { monster, weapon }, you, rules }: Scene, index: number): number {
  if (!weapon || monster.attacks[index]?.how !== "weapon") return 0;
  return weapon.plus + (weapon.item.toHit ?? 0) + (rules.skillAim?.(you.skill) ?? 0);
}

const sidesOf = (index: number): number => 20 + index;

/** How an earlier attack of the round fared against the aim. */
export const [HIT, MISSED, UNROLLED] = ["+", "-", "."] as const;

/**
 * The chance that an attack lands, given how the round's earlier rolls went. They all share one aim, and weighing the
 * aims by what has been seen saves playing the round once for each.
 */
export function chanceToLand(
  scene: Scene,
  index: number,
  pinned = scene.you.status.has("helpless"),
  rolls = "",
): Chance {
  const facesOf = (aim: number, i: number): number => clamp(aim + weaponAim(scene, i) - 1, 0, sidesOf(i));
  const { values, weights } = aimsOf(scene, pinned);
  let [ways, outOf] = [0, 0];
  // At most 60 aims and six dice of 25 sides, so these stay whole.
  values.forEach((aim, n) => {
    let weight = Number(weights[n]);
    for (let i = 0; i < rolls.length; i++) {
      if (rolls[i] !== UNROLLED) weight *= rolls[i] === HIT ? facesOf(aim, i) : sidesOf(i) - facesOf(aim, i);
    }
    ways += weight * facesOf(aim, index);
    outOf += weight * sidesOf(index);
  });
  return Chance.of(ways, outOf).reduced();
}
