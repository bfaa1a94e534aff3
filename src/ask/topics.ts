import type { Game } from "../games/games.ts";
import type { TopicEntry } from "../knowledge/entries.ts";
import { coreOf, knowledgeOf, readCompiled } from "../knowledge/knowledge.ts";
import { oncePer } from "../lists.ts";
import { Index, queryOf, type Ranked } from "./rank.ts";
import { wordsIn } from "./terms.ts";

const indexOf = oncePer((core: Game) => new Index(readCompiled(`${core.id}.guide`), knowledgeOf(core).topics()));

/** The topics that a few words are about, the likeliest first. */
export const topicsAbout = (words: string, game: Game): Ranked<TopicEntry>[] =>
  indexOf(coreOf(game)).rank(queryOf(wordsIn(words)));
