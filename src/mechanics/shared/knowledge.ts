import { CORE_GAMES } from "../../games/games.ts";
import { byGame, each, read, SAME } from "./by-game.ts";

/** The games in which messages and topics were read. Any other gets its parent's, under a line that says so. */
export const readGames = byGame({ topic: "the guide and the messages" }, each(CORE_GAMES, read(SAME)));
