// The corpses that give something, by the rule of /eat.
import type { Game } from "../../src/games/games.ts";
import { oncePer, present, unique } from "../../src/lists.ts";
import { eat } from "../../src/mechanics/eat/eat.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import type { MealValues } from "../../src/mechanics/eat/meal.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { hasTrait, type Monster } from "../../src/tables/rows.ts";
import type { Benefit } from "./benefits.ts";
import { hardnessOf } from "./monsters-card.ts";

export interface Corpse {
  readonly monster: Monster;
  readonly chance: Chance;
  readonly harms: readonly string[];
}

/** The eater is that of /eat with no options. */
export const USUAL_STRENGTH = 16;

const mealsIn = oncePer((game: Game) => {
  const { tables } = game;
  const race = tables.races().find(({ name }) => name === "human");
  if (!race) throw new RangeError(`${game.id} has no humans`);
  const eater = { race, strength: USUAL_STRENGTH, status: new Set<string>() };
  return tables.monsters().flatMap((monster) => {
    const corpse = monster.corpseAs ? undefined : tables.mealOf(monster);
    if (!corpse) return [];
    const serving = { corpse, age: 0, buc: "uncursed" } as const;
    return { monster, meals: explore((dice) => eat(serving, eater, eating.rulesIn(game), dice).values) };
  });
});

const EFFECTS: Readonly<Partial<Record<MealValues["effect"], string>>> = {
  slimed: "deadly",
  stunned: "stuns",
  hallucinating: "hallucination",
  mimicking: "helpless",
  polymorphed: "polymorphs",
  lycanthropy: "lycanthropy",
};

function harmsOf(meal: MealValues, benefit: Benefit): string[] {
  const { effect, harm, luck, aggravate, gains, level } = meal;
  return present([
    EFFECTS[effect],
    harm === "poisoned" && "poisonous",
    harm === "acid" && "acidic",
    luck ? "cannibalism" : aggravate === "yes" && "aggravates",
    level < 0 && "may drain a level",
    gains === "teleportitis" && !benefit.comesFrom(meal) && "or teleportitis",
  ]);
}

/** Those that can be found again come first, then the harmless, the likeliest and the easiest. */
export function corpsesGiving(benefit: Benefit, game: Game): Corpse[] {
  const found = mealsIn(game).flatMap(({ monster, meals }): Corpse[] => {
    const chance = meals.chance(benefit.comesFrom);
    if (!chance.possible) return [];
    const dropsOld = eating.rulesIn(game).dropOwnCorpseOld.includes(monster.name);
    const harms = unique(meals.values.flatMap((meal) => harmsOf(meal, benefit)));
    return [{ monster, chance, harms: dropsOld ? ["drops old", ...harms] : harms }];
  });
  const isRare = ({ monster }: Corpse): boolean =>
    hasTrait(monster, "unique") || !monster.frequency || !monster.generates.length;
  const rank = (corpse: Corpse): number =>
    4 * Number(corpse.harms.includes("deadly")) + 2 * Number(isRare(corpse)) + Number(corpse.harms.length > 0);
  return found.sort(
    (a, b) =>
      rank(a) - rank(b) || b.chance.toNumber() - a.chance.toNumber() || hardnessOf(a.monster) - hardnessOf(b.monster),
  );
}
