import { GAMES } from "../../games/games.ts";
import { byGame, each, measured, SAME } from "./by-game.ts";

const WITH_TABLES = GAMES.filter(({ hasOwnTables }) => hasOwnTables).map(({ id }) => id);

/** A look-up needs no rules, so every game with tables has it. */
export const lookUps = byGame({ topic: "monsters, items and artifacts" }, each(WITH_TABLES, measured(SAME)));
