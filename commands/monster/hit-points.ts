// A monster's hit points in words.
import type { Game } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import { hitPoints } from "../../src/mechanics/monster/games.ts";
import { hitPointsOf } from "../../src/mechanics/monster/hit-points.ts";
import { oddsOf } from "../../src/odds/amount.ts";
import { averaged } from "../../src/reply/numbers.ts";
import type { Monster } from "../../src/tables/rows.ts";

export function hitPointsText(monster: Monster, game: Game): string | undefined {
  const rules = hitPoints.entry(game)?.rules;
  if (!rules) return undefined;
  const found = hitPointsOf(monster, rules);
  if (!found) return "by its level, which is rolled from yours and the depth";
  const { usual, byLevel, elsewhere } = found;
  return present([
    `${averaged(oddsOf(usual))}${byLevel ? ` at level ${monster.level}` : ""}`,
    elsewhere && `on ${elsewhere.place} ${averaged(oddsOf(elsewhere.amount))}`,
  ]).join("; ");
}

export function growsWithLevel(monster: Monster, game: Game): boolean {
  const rules = hitPoints.entry(game)?.rules;
  return Boolean(rules && hitPointsOf(monster, rules)?.byLevel);
}
