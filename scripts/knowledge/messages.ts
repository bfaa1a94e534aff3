// Indexes every game's messages: those that are knowledge, and those that a command's rules can print.

import { COMMANDS } from "../../commands/index.ts";
import type { KnownMessage, MessageRow, MessageTable, TermTable, WordTable } from "../../src/ask/catalogue.ts";
import { isFixed, telling } from "../../src/ask/catalogue.ts";
import { pack } from "../../src/ask/packed.ts";
import { Template } from "../../src/ask/templates.ts";
import { GAMES, type Game } from "../../src/games/games.ts";
import type { MessageEntry } from "../../src/knowledge/entries.ts";
import { coreOf, isReadWhole } from "../../src/knowledge/knowledge.ts";
import { groupBy, unique } from "../../src/lists.ts";
import { Numbering } from "./numbering.ts";

function messagesIn(game: Game, entries: readonly MessageEntry[]): KnownMessage[] {
  const known = entries.flatMap(({ text, means, urgent, wiki }) =>
    text.map((each) => ({ text: each, meaning: means, urgent, wiki })),
  );
  const tables = unique(COMMANDS.map(({ mechanic }) => mechanic)).filter((table) => typeof table === "object");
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
}

function rowsOf(messages: readonly KnownMessage[]): MessageTable {
  const strings = new Numbering();
  const rows = messages.map(({ text, meanings, urgent, isOwn, wiki }): MessageRow => {
    const row = [text, meanings.map(strings.of), urgent ? 1 : 0, isOwn ? 1 : 0] as const;
    return wiki ? [...row, strings.of(wiki)] : row;
  });
  return { rows, strings: strings.all() };
}

function wordsOf(messages: readonly KnownMessage[]): WordTable {
  const words = new Numbering();
  const each = messages.map((entry) => new Template(entry).words.filter(isFixed));
  const fixed = pack(each.map((own) => own.map(words.of)));
  const longest = each.map((own) => own.toSorted((a, b) => b.length - a.length).slice(0, 1));
  return { words: words.all(), fixed, longestIn: words.inverse(longest) };
}

function termsOf(messages: readonly KnownMessage[]): TermTable {
  const each = messages.map(({ text }) => telling(text));
  const terms = new Numbering(each.flat());
  return { terms: terms.all(), holders: terms.inverse(each), lengths: each.map(({ length }) => length) };
}

/** The files by their names. A message that several games share is in the index once. */
export function messageFiles(knownIn: (core: Game) => readonly MessageEntry[]): Record<string, unknown> {
  const distinct = new Numbering();
  const lists = GAMES.map((game) => [
    `${game.id}.messages`,
    messagesIn(game, knownIn(coreOf(game))).map((message) => distinct.of(JSON.stringify(message))),
  ]);
  const all = distinct.all().map((json) => JSON.parse(json) as KnownMessage);
  return {
    ...Object.fromEntries(lists),
    messages: rowsOf(all),
    "message-words": wordsOf(all),
    "message-terms": termsOf(all),
  };
}
