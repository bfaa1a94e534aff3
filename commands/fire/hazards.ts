// What could make the figures beside the point.
import { present } from "../../src/lists.ts";
import { isShade } from "../../src/mechanics/attack/fighter.ts";
import { isIgnored } from "../../src/mechanics/fire/impact.ts";
import { rangeOf } from "../../src/mechanics/fire/range.ts";
import type { Volley } from "../../src/mechanics/fire/volley.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { counted, signed, withArticle } from "../../src/words.ts";
import { blastOf } from "../attack/hazards.ts";

/** The skills of the weapons that stack, besides ammunition (objects.c). */
const STACKING = ["dagger", "knife", "spear", "javelin", "dart", "shuriken"];

export function blastText({ shooter, target }: Volley): string | undefined {
  const blast = blastOf(target.monster);
  return (
    blast && `${blast}${shooter.distance > 1 ? " to all beside it" : ", and you are next to it. Step back first"}.`
  );
}

export function obstaclesOf({ shooter, target, rules, multishot, wound }: Volley): string[] {
  const { item, buc } = shooter.missile;
  const range = rangeOf(shooter, rules.crossbowRange);
  const fliesThrough = rules.passesShades && isShade(target.monster) && item.material !== "silver" && buc !== "blessed";
  return present([
    range < shooter.distance &&
      `Out of range: your ${item.name} flies ${counted(range, "square")}. The figures are for one that reaches.`,
    fliesThrough &&
      highest(wound) > 0 &&
      "Neither silver nor blessed, it flies through a shade and does nothing. The figures are for one that strikes.",
    highest(multishot.shots) > 1 &&
      item.kind !== "ammunition" &&
      !STACKING.includes(item.skill ?? "") &&
      `You throw only one at a time, as ${withArticle(item.name)} does not stack. The figures are for a stack.`,
  ]);
}

/** For a missile that lands and does nothing. */
export function whyHarmless({ blow, rules, target: { monster } }: Volley): string {
  if (isIgnored(blow, rules)) return "stones do nothing to a monster that passes through rock";
  if (isShade(monster)) return "a shade needs a silver or blessed missile, properly shot or thrown";
  return `the missile itself must be ${signed(monster.enchantmentToHit ?? 0)} or better`;
}
