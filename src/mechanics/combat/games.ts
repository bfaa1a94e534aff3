import type { GameId } from "../../games/games.ts";
import { doubledDepth } from "../shared/fountain.ts";

/** The depth that a new monster's level goes by while a ring of aggravate monster is worn: makemon.c adj_lev. */
export const AGGRAVATED_DEPTH: Readonly<Partial<Record<GameId, (depth: number) => number>>> = { "5.0.0": doubledDepth };
