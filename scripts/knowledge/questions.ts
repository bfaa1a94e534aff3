// Indexes the example questions of one game's topics: alone for /guide, and with those of the commands for /ask.

import { COMMANDS } from "../../commands/index.ts";
import { Examples, type ExampleTable, pairOf, SIZE_UNITS, weightOf } from "../../src/ask/examples.ts";
import { piecesOf, scanNames } from "../../src/ask/mentions.ts";
import { pack } from "../../src/ask/packed.ts";
import { Index, queryOf } from "../../src/ask/rank.ts";
import { wordsIn } from "../../src/ask/terms.ts";
import type { RouterTable } from "../../src/command/router.ts";
import type { Game } from "../../src/games/games.ts";
import type { TopicEntry } from "../../src/knowledge/entries.ts";
import { at, unique } from "../../src/lists.ts";
import { readData } from "../../src/tables/tables.ts";
import { Numbering } from "./numbering.ts";

export type WrittenTopic = Omit<TopicEntry, "related"> & { readonly asks: readonly string[] };

interface Document {
  /** Each example as its terms. */
  readonly examples: readonly (readonly string[])[];
  /** The terms of the answer itself, which count for less. */
  readonly body: readonly string[];
}

const MOST_RELATED = 5;
/** The weight from which a word of the game states something. */
const TELLING = 2.6;

function tableOf(documents: readonly Document[], others: readonly string[] = []): ExampleTable {
  const examples = documents.flatMap((document) => document.examples);
  const bodies = documents.map(({ body }) => body);
  const terms = new Numbering(["", ...examples.flat(), ...bodies.flat(), ...others]);
  const askers = terms.inverse(documents.map((document) => document.examples.flat()));
  const weight = (term: string): number => weightOf(term, at(askers[0], terms.of(term)), documents.length);
  const pairsIn = (example: readonly string[]): number[] =>
    example.slice(1).map((term, i) => pairOf(terms.of(at(example, i)), terms.of(term)));
  const sizeOf = (example: readonly string[]): number =>
    Math.round(SIZE_UNITS * unique(example).reduce((sum, term) => sum + weight(term), 0));
  const firsts = [0];
  for (const document of documents) firsts.push(at(firsts, firsts.length - 1) + document.examples.length);
  return {
    terms: terms.all(),
    askers,
    examples: terms.inverse(examples),
    answerers: terms.inverse(bodies),
    pairs: pack(documents.map((document) => document.examples.flatMap(pairsIn))),
    firsts,
    sizes: examples.map(sizeOf),
  };
}

const topicDocument = ({ title, aliases, asks, lead, facts }: WrittenTopic, game: Game): Document => ({
  examples: [title, ...aliases, ...asks]
    .map((text) => piecesOf(scanNames(text, game)).flatMap(({ terms }) => terms))
    .filter(({ length }) => length),
  body: unique(wordsIn([lead, ...facts].join(" "))),
});

const plainDocument = (examples: readonly string[]): Document => ({
  examples: examples.map((example) => wordsIn(example.replace(/(?<!\bi) do( (to|for|in|when|if)\b|$)/i, " effect$1"))),
  body: [],
});

function routerTable({ tables }: Game, titles: readonly string[], topics: readonly Document[]): RouterTable {
  const asked = COMMANDS.flatMap(({ name, asked }) => (asked ? { name, examples: asked.examples } : []));
  const declined = Object.values<string[]>(JSON.parse(readData("not-covered.json")));
  const names = [...tables.monsters(), ...tables.items()].map(({ name }) => name.split(" ").at(-1) ?? "");
  const ofTheGame = unique(wordsIn([...names, ...titles].join(" ")));
  const table = tableOf(
    [...asked.map(({ examples }) => plainDocument(examples)), ...topics, ...declined.map(plainDocument)],
    ofTheGame,
  );
  const known = new Examples(table);
  const text = [...asked.flatMap(({ examples }) => examples), ...titles].join(" ").toLowerCase();
  return {
    ...table,
    commands: asked.map(({ name }) => name),
    declined: declined.length,
    spelled: unique(text.match(/[a-z]{6,}/g) ?? []),
    telling: ofTheGame.filter((term) => known.weight(term) >= TELLING),
  };
}

/** The files by their names. */
export function topicFiles(game: Game, written: readonly WrittenTopic[]): Record<string, unknown> {
  const documents = written.map((topic) => topicDocument(topic, game));
  const titles = written.map(({ title }) => title);
  const guide = tableOf(documents);
  const index = new Index(guide, titles);
  const topics = written.map(({ asks: _, ...topic }): TopicEntry => {
    const alike = index.rank(queryOf(wordsIn([topic.title, ...topic.aliases].join(" ")))).map(({ target }) => target);
    return { ...topic, related: alike.filter((title) => title !== topic.title).slice(0, MOST_RELATED) };
  });
  return {
    [`${game.id}.topics`]: topics,
    [`${game.id}.guide`]: guide,
    [`${game.id}.router`]: routerTable(game, titles, documents),
  };
}
