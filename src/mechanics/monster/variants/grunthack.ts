// monmove.c onscary, which lets minotaurs be scared, and an @ by the race that it was dealt.
import type { Monster } from "../../../tables/rows.ts";
import type { ElberethRules, Fear } from "../fear.ts";
import { anyOf, classic, ignoredBy, isHumanClass, named, onlyIf, withTrait } from "../fear.ts";

// The others of a quest are always human or elven.
const isOfAQuest = named(
  ...["Minion of Huhetotl", "Chromatic Dragon", "Cyclops", "Ixoth", "Nalzok", "Scorpius", "Lord Surtur"],
  ...["student", "chieftain", "neanderthal", "attendant", "hunter", "thug", "warrior", "apprentice"],
);
const bySpecies = ignoredBy(
  anyOf(isOfAQuest, withTrait("demon"), withTrait("player monster"), named("shopkeeper", "guard")),
);

function fear(monster: Monster): Fear {
  const own = bySpecies(monster);
  if (!own.elbereth || !isHumanClass(monster)) return own;
  const heed = monster.traits.some((trait) => /^can be (?!human|elf)/.test(trait)) && onlyIf("not human or elf");
  return { elbereth: heed, scareMonster: heed };
}

export const grunthack: ElberethRules = { ...classic, fear };
