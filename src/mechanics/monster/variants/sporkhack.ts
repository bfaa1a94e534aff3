// monmove.c onscary, where a monster resists the word, but not the scroll, by its level.
import type { Monster } from "../../../tables/rows.ts";
import type { ElberethRules, Fear } from "../fear.ts";
import { anyOf, classic, ignoredBy, isHumanClass, isMinotaur, named } from "../fear.ts";

const isNemesis = named(
  "Minion of Huhetotl",
  "Chromatic Dragon",
  "Cyclops",
  "Ixoth",
  "Nalzok",
  "Scorpius",
  "Lord Surtur",
);
const bySpecies = ignoredBy(anyOf(isHumanClass, isMinotaur, isNemesis, named("Vlad the Impaler")));

function fear(monster: Monster): Fear {
  const own = bySpecies(monster);
  if (!own.elbereth) return own;
  // makemon.c makemon: a level above 49 stands for fixed hit points, a quarter of which is the true level.
  const level = monster.level > 49 ? Math.floor((monster.level - 6) / 2) : monster.level;
  const resisted = level < 10 ? Math.max(0, Math.floor(level * 1.5) - 3) : level * 2;
  if (resisted >= 100) return { ...own, elbereth: false };
  return { ...own, elbereth: { needs: [], chance: [100 - resisted, 100], atLevel: level } };
}

export const sporkhack: ElberethRules = { ...classic, fear };
