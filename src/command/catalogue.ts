// One game's messages: those that are knowledge, and those that a command's rules can print.

import type { KnownMessage } from "../ask/messages.ts";
import { MessageIndex } from "../ask/messages.ts";
import type { Game } from "../games/games.ts";
import { coreOf, isReadWhole, knowledgeOf } from "../knowledge/knowledge.ts";
import { groupBy, oncePer, unique } from "../lists.ts";
import type { Command } from "./define.ts";

const indexesOf = oncePer((commands: readonly Command[]) =>
  oncePer((game: Game): MessageIndex => {
    const entries = (): KnownMessage[] => {
      const known = knowledgeOf(coreOf(game))
        .messages()
        .flatMap(({ text, means, urgent, wiki }) => text.map((each) => ({ text: each, meaning: means, urgent, wiki })));
      const tables = unique(commands.map(({ mechanic }) => mechanic)).filter((table) => typeof table === "object");
      const ofRules = tables
        .filter((table) => table.has(game) || table.has(coreOf(game)))
        .flatMap((table) =>
          [table.about.messages, isReadWhole(game) ? {} : table.about.variantMessages]
            .flatMap((byPage) => Object.entries(byPage ?? {}))
            .flatMap(([wiki, messages]) => messages.map((message) => ({ ...message, wiki, isOwn: table.has(game) }))),
        );
      return [...groupBy([...known, ...ofRules], ({ text }) => text)].map(([text, alike]) => ({
        text,
        meanings: unique(alike.map(({ meaning }) => meaning)),
        urgent: alike.some(({ urgent }) => urgent),
        isOwn: alike.every((each) => "isOwn" in each && each.isOwn),
        wiki: alike.find(({ wiki }) => wiki)?.wiki,
      }));
    };
    return new MessageIndex(entries);
  }),
);

export const messagesOf = (commands: readonly Command[], game: Game): MessageIndex => indexesOf(commands)(game);
