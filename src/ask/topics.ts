import type { Game } from "../games/games.ts";
import type { TopicEntry } from "../knowledge/entries.ts";
import { knowledgeOf } from "../knowledge/knowledge.ts";
import { oncePer } from "../lists.ts";
import { type Document, Index } from "./rank.ts";

export const topicDocuments = (game: Game): Document<TopicEntry>[] =>
  knowledgeOf(game)
    .topics()
    .map((target) => ({
      target,
      examples: target.terms.asks.map((terms) => terms.split(" ")),
      body: target.terms.body.split(" "),
    }));

export const topicIndex = oncePer((game: Game) => new Index(topicDocuments(game)));
