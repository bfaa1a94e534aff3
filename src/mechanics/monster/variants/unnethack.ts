// monmove.c onscary, which lets minotaurs be scared. The nemeses are from role.c.
import type { ElberethRules } from "../fear.ts";
import { anyOf, classic, ignoredBy, isHumanClass, isUniqueDemon, named } from "../fear.ts";

const isNemesis = named("Tiamat", "Cyclops", "Ixoth", "Nalzok", "Scorpius", "Lord Surtur");

export const unnethack: ElberethRules = {
  ...classic,
  fear: ignoredBy(
    anyOf(isHumanClass, isUniqueDemon, isNemesis, named("Cthulhu", "Vlad the Impaler", "Watcher in the Water")),
  ),
  limitsOnElbereth: ["switched off"],
};
