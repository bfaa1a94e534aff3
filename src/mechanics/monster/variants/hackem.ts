// monmove.c onscary and distfleeck, with immune_mgc_scare and disrespects_elbereth in mondata.h.
import type { ElberethRules } from "../fear.ts";
import { anyOf, ignoredBy, isHumanClass, isUnique, named, weakened, withTrait } from "../fear.ts";

export const hackem: ElberethRules = {
  fear: ignoredBy(
    anyOf(
      isHumanClass,
      ({ symbol }) => symbol === "A",
      isUnique,
      withTrait("mindless"),
      named("honey badger", "neothelid"),
    ),
    named("minotaur", "elder minotaur", "giant praying mantis"),
  ),
  limitsOnBoth: ["berserk", "conflict"],
  limitsOnElbereth: [...weakened.limitsOnElbereth, "Moloch or vampire"],
};
