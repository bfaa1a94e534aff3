// monmove.c onscary.
import type { ElberethRules } from "../fear.ts";
import { anyOf, ignoredBy, isHumanClass, isUnique, named, onlyIf, weakened, withTrait } from "../fear.ts";

const bySpecies = ignoredBy(isUnique, anyOf(isHumanClass, withTrait("ignores Elbereth")));
const hasHome = named("shopkeeper", "aligned priest", "smith");

export const gnollhack: ElberethRules = {
  ...weakened,
  fear: (monster) => (hasHome(monster) ? { elbereth: false, scareMonster: onlyIf("not at home") } : bySpecies(monster)),
  limitsOnBoth: ["residents"],
};
