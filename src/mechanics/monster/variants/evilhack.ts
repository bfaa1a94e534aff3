// monmove.c onscary, and distfleeck for the cost to an Infidel.
import type { ElberethRules } from "../fear.ts";
import { anyOf, ignoredBy, isHumanClass, isUnique, named, weakened, withTrait } from "../fear.ts";

const isBold = named("Archangel", "honey badger", "wolverine", "dire wolverine", "beholder", "neothelid");

export const evilhack: ElberethRules = {
  fear: ignoredBy(anyOf(isHumanClass, isUnique, withTrait("mindless"), isBold), named("minotaur", "elder minotaur")),
  limitsOnBoth: ["berserk", "conflict"],
  limitsOnElbereth: [...weakened.limitsOnElbereth, "Moloch"],
};
