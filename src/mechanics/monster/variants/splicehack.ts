// monmove.c onscary.
import type { ElberethRules } from "../fear.ts";
import { anyOf, ignoredBy, isHumanClass, isUnique, named, weakened } from "../fear.ts";

export const splicehack: ElberethRules = {
  ...weakened,
  fear: ignoredBy(anyOf(isHumanClass, isUnique), named("minotaur", "giant praying mantis")),
};
