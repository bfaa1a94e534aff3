// monmove.c onscary, and is_zombie in mondata.h. Elves have a class of their own, Q.
import type { ElberethRules, Test } from "../fear.ts";
import { anyOf, ignoredBy, isHumanClass, isMinotaur, isUnique, modern } from "../fear.ts";

const isZombie: Test = ({ symbol, name }) => symbol === "Z" && name.includes("zombie");

export const xnethack: ElberethRules = {
  ...modern,
  fear: ignoredBy(
    anyOf(isHumanClass, isUnique, isZombie),
    anyOf(isMinotaur, ({ symbol }) => symbol === "Q"),
  ),
  limitsOnBoth: [...modern.limitsOnBoth, "conflict"],
};
