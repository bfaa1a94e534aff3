// What a monster with no gear resists.
import type { Game } from "../../games/games.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import { deathRays } from "./games.ts";

export const ELEMENTS = [
  ...["fire", "cold", "sleep", "shock", "poison", "disintegration"],
  ...["acid", "petrification", "drain", "magic", "death"],
] as const;
export type Element = (typeof ELEMENTS)[number];

/** The tables do not tell who survives a death ray, so that needs the game's own rule. */
export const isKnown = (element: Element, game: Game): boolean =>
  element === "death" ? deathRays.has(game) : game.tables.monsters().some((row) => row.resists?.includes(element));

export function resists(monster: Monster, element: Element, game: Game): boolean {
  if (monster.resists?.includes(game.tables.about().resistWords?.[element] ?? element)) return true;
  // zap.c zhitm
  return (
    element === "death" &&
    (monster.name === "Death" ||
      hasTrait(monster, "nonliving") ||
      hasTrait(monster, "demon") ||
      resists(monster, "magic", game))
  );
}
