// One index of all that can answer a question in a game: the commands and the guide's topics.

import { Index } from "../ask/rank.ts";
import { spellerOf } from "../ask/speller.ts";
import { wordsIn } from "../ask/terms.ts";
import { topicDocuments } from "../ask/topics.ts";
import type { Game } from "../games/games.ts";
import type { TopicEntry } from "../knowledge/entries.ts";
import { coreOf } from "../knowledge/knowledge.ts";
import { oncePer } from "../lists.ts";
import { readData } from "../tables/tables.ts";
import type { Command } from "./define.ts";

/** Advice, trivia and chat: ranked like the rest, so that the nearest topic does not answer them. */
export const NOT_COVERED = { title: "not covered" } as const;

export type Target = Command | TopicEntry | typeof NOT_COVERED;

export const isCommand = (target: Target): target is Command => "options" in target;

const exampleTerms = (example: string): string[] =>
  wordsIn(example.replace(/(?<!\bi) do( (to|for|in|when|if)\b|$)/i, " effect$1"));

const routersOf = oncePer((commands: readonly Command[]) =>
  oncePer((game: Game) => {
    const asked = commands.flatMap((target) => (target.asked ? { target, ...target.asked } : []));
    const topics = topicDocuments(game);
    const index = new Index<Target>([
      ...asked.map(({ target, examples }) => ({
        target,
        examples: examples.map(exampleTerms),
      })),
      ...topics,
      ...Object.values<string[]>(JSON.parse(readData("not-covered.json"))).map((examples) => ({
        target: NOT_COVERED,
        examples: examples.map(exampleTerms),
        body: [],
      })),
    ]);
    const inAnswers = new Set(topics.flatMap(({ body = [] }) => body));
    const names = [...game.tables.monsters(), ...game.tables.items()].map(({ name }) => name.split(" ").at(-1) ?? "");
    const titles = topics.map(({ target }) => target.title);
    const ofTheGame = new Set(wordsIn([...names, ...titles].join(" ")));
    const spelled = [...asked.flatMap(({ examples }) => examples), ...titles]
      .join(" ")
      .toLowerCase()
      .match(/[a-z]{6,}/g);
    return {
      index,
      speller: spellerOf(new Set(spelled), (term) => index.has(term) || inAnswers.has(term) || ofTheGame.has(term)),
      /** Whether a word names something in the game. Those that many questions use do not. */
      matters: (term: string): boolean => ofTheGame.has(term) && index.weight(term) >= TELLING,
    };
  }),
);

const TELLING = 2.6;

/** A variant's questions are routed as its parent's are. */
export const routerFor = (commands: readonly Command[], game: Game) => routersOf(commands)(coreOf(game));

export const vocabularyOf = oncePer(
  ({ asked }: Command): ReadonlySet<string> => new Set(wordsIn((asked?.examples ?? []).join(" "))),
);
