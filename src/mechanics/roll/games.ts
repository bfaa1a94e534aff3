import { RANDOM } from "../random/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";

/** Plain dice are the same everywhere, and need no entry. */
export const gameDice = byGame({ topic: "rn2, rnz and the other game dice" }, allMarked("checked", RANDOM));
