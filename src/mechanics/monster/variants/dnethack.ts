// monmove.c scaryElb and scaryItem, with ELBERETH_HIGH_POWER. Its two descendants differ only for an @ with a template.
import type { Monster } from "../../../tables/rows.ts";
import type { ElberethRules, Fear, Heed, Need, Proviso } from "../fear.ts";
import { anyOf, classic, isDauntless, isHumanClass, isMinotaur, NO_FEAR, named } from "../fear.ts";

type Chances = Readonly<Record<string, Proviso["chance"] | false>>;

const WORD: Chances = { Chaos: [1, 2], Demogorgon: [1, 3], Asmodeus: [1, 9], Lamashtu: false };
const SCROLL: Chances = { Chaos: [1, 2], Demogorgon: [2, 3], Lamashtu: [2, 3], Asmodeus: false };

const isFearless = anyOf(isDauntless, isHumanClass, isMinotaur);
const fearsItFromAnyone = anyOf(({ symbol }) => "oOT".includes(symbol), named("elven wraith", "Nazgul"));

function heed(chance: Chances[string], needs: readonly Need[]): Heed {
  if (chance === false) return false;
  return chance || needs.length ? { needs, chance } : true;
}

function fear(monster: Monster): Fear {
  if (isFearless(monster)) return NO_FEAR;
  // is_blind: light blinds a monster with darksight.
  const sight: Need[] = monster.traits.includes("darksight") ? ["darkness"] : [];
  return {
    elbereth: heed(WORD[monster.name], fearsItFromAnyone(monster) ? sight : ["elven faith", ...sight]),
    scareMonster: heed(SCROLL[monster.name], sight),
  };
}

export const dnethack: ElberethRules = { ...classic, fear, limitsOnElbereth: ["future"] };
