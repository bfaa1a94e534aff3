// monmove.c onscary, and ignores_scary, which lets minotaurs be scared.
import type { ElberethRules } from "../fear.ts";
import { anyOf, classic, ignoredBy, isHumanClass, isUniqueDemon, named } from "../fear.ts";

const isNemesis = named("Minion of Huhetotl", "Tiamat", "Cyclops", "Ixoth", "Nalzok", "Scorpius", "Lord Surtur");

export const dynahack: ElberethRules = {
  ...classic,
  fear: ignoredBy(anyOf(isHumanClass, isUniqueDemon, isNemesis, named("Cthulhu", "Vlad the Impaler"))),
  limitsOnElbereth: ["switched off"],
};
