// monmove.c onscary, and mon.c punish_elbereth. Monsters without eyes do not count as blind (prop.c).
import type { ElberethRules } from "../fear.ts";
import { anyOf, classic, ignoredBy, isHumanClass, isUnique } from "../fear.ts";

export const fiqhack: ElberethRules = {
  ...classic,
  fear: ignoredBy(anyOf(isHumanClass, isUnique)),
  limitsOnElbereth: ["switched off", "attacking"],
};
