// Who fears Elbereth and a scroll of scare monster: monmove.c onscary.
import type { Game } from "../../games/games.ts";
import type { Monster } from "../../tables/rows.ts";
import type { Fear } from "./fear.ts";
import { elbereth } from "./games.ts";

/** For a monster that is hostile and not blinded. */
export const fearOf = (monster: Monster, game: Game): Fear | undefined =>
  elbereth.entry(game)?.rules.fear(monster, game);
