import { Chance } from "../../odds/chance.ts";
import { hasTrait } from "../../tables/rows.ts";
import { attacking } from "../attack/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import type { FireRules } from "./rules.ts";
import { byQuestLauncher, volleyOfAnyWeapon, volleyOfFewWeapons } from "./shots.ts";
import { slashem } from "./variants/slashem.ts";

const v343: FireRules = {
  melee: attacking.rulesIn({ id: "3.4.3" }),
  multishot: volleyOfFewWeapons,
  missWakes: Chance.ALWAYS,
  backstabs: true,
  bashPoisons: false,
  ignoresStones: () => false,
  passesShades: false,
  uncoveredLaunchers: [],
};

const v367: FireRules = {
  ...v343,
  melee: attacking.rulesIn({ id: "3.6.7" }),
  multishot: volleyOfAnyWeapon,
  crossbowRange: 8,
  backstabs: false,
  passesShades: true,
};

const v500: FireRules = {
  ...v367,
  melee: attacking.rulesIn({ id: "5.0.0" }),
  multishot: (shooter) => volleyOfAnyWeapon(shooter, byQuestLauncher(shooter)),
  missWakes: Chance.of(1, 3),
  ignoresStones: (monster) => hasTrait(monster, "phases") && !hasTrait(monster, "unsolid"),
};

export const firing = byGame<FireRules>(
  { topic: "shooting and throwing" },
  allMarked<FireRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v500,
    slashem: { ...v343, ...slashem, melee: attacking.rulesIn({ id: "slashem" }) },
  }),
);
