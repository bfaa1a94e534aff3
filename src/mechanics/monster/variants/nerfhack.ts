// monmove.c onscary, and is_zombie in mondata.h. Unlike its parent, it lets no cornered monster attack.
import type { ElberethRules, Test } from "../fear.ts";
import { anyOf, ignoredBy, isHumanClass, isUnique, named, weakened } from "../fear.ts";

const isOtherZ = named("ghoul", "ghoul mage", "ghoul queen", "skeleton", "revenant", "gug");
const isZombie: Test = (monster) => monster.symbol === "Z" && !isOtherZ(monster);

export const nerfhack: ElberethRules = {
  ...weakened,
  fear: ignoredBy(
    anyOf(isHumanClass, isUnique, isZombie, named("Cthulhu", "giant praying mantis")),
    named("minotaur", "elder minotaur"),
  ),
  limitsOnBoth: ["berserk", "rabid", "conflict"],
};
