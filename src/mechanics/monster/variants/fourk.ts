// monmove.c onscary, which lets most humans be scared. The nemeses are from role.c.
import type { ElberethRules } from "../fear.ts";
import { anyOf, ignoredBy, isMinotaur, named, onlyIf, withTrait } from "../fear.ts";

const isNemesis = named(
  ...["Minion of Huhetotl", "Thoth Amon", "Great Fierce Beast", "Cyclops", "Ixoth", "Master Kaen", "Nalzok"],
  ...["Scorpius", "Master Assassin", "Ashikaga Takauji", "Lord Surtur", "Dark One"],
);
const bySpecies = ignoredBy(
  () => false,
  anyOf(isNemesis, isMinotaur, withTrait("elf"), named("shopkeeper", "guard", "watchman", "watch captain")),
);

export const fourk: ElberethRules = {
  // He leads the Rogues, and is the Tourists' nemesis.
  fear: (monster) =>
    monster.name === "Master of Thieves"
      ? { elbereth: onlyIf("not your nemesis"), scareMonster: true }
      : bySpecies(monster),
  limitsOnBoth: ["blinded", "Stormbringer"],
  limitsOnElbereth: ["peaceful", "conflict", "other text", "switched off"],
};
