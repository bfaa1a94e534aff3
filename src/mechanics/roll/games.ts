import type { Game } from "../../games/games.ts";
import { RANDOM } from "../random/games.ts";
import { ONE_IN_X } from "../random/random.ts";
import { allMarked, byGame } from "../shared/by-game.ts";

/** Plain dice are the same everywhere, and need no entry. */
export const gameDice = byGame({ topic: "rn2, rnz and the other game dice" }, allMarked("checked", RANDOM));

/** What bounds the work of rne and rnz. A game without an entry is refused if it rolls them, so any cap will do. */
export const rneCapIn = (game: Game, level: number): number =>
  (gameDice.entry(game)?.rules.growth ?? ONE_IN_X).cap(level);
