// One index of all that can answer a question in a game: the commands and the guide's topics. The build makes it.

import type { ExampleTable } from "../ask/examples.ts";
import { Index } from "../ask/rank.ts";
import { spellerOf } from "../ask/speller.ts";
import { wordsIn } from "../ask/terms.ts";
import type { Game } from "../games/games.ts";
import type { TopicEntry } from "../knowledge/entries.ts";
import { coreOf, knowledgeOf, readCompiled } from "../knowledge/knowledge.ts";
import { oncePer } from "../lists.ts";
import type { Command } from "./define.ts";

/** Advice, trivia and chat: ranked like the rest, so that the nearest topic does not answer them. */
export const NOT_COVERED = { title: "not covered" } as const;

export type Target = Command | TopicEntry | typeof NOT_COVERED;

export const isCommand = (target: Target): target is Command => "options" in target;

/** Its targets are the commands that are named here, then the game's topics, then the subjects that are declined. */
export interface RouterTable extends ExampleTable {
  readonly commands: readonly string[];
  readonly declined: number;
  /** The long words of the examples, whose typos are mended. */
  readonly spelled: readonly string[];
  /** The terms that name something in the game. Those that many questions use do not. */
  readonly telling: readonly string[];
}

function commandNamed(name: string, commands: readonly Command[]): Command {
  const command = commands.find((each) => each.name === name);
  if (!command) throw new Error(`the build has /${name}, which is no command; run npm run build`);
  return command;
}

const routersOf = oncePer((commands: readonly Command[]) => {
  const readers = (step: "form" | "lastResort") =>
    commands.flatMap((command) => (command.asked?.[step] ? { command, read: command.asked[step] } : []));
  const shared = {
    form: readers("form"),
    lastResort: readers("lastResort"),
    /** The commands that judge a deed or own a subject, with its terms. */
    deeds: commands.flatMap((command) => {
      const verb = command.asked?.verdict?.verb ?? command.asked?.owns;
      return verb ? { command, verbs: wordsIn(verb) } : [];
    }),
  };
  return oncePer((core: Game) => routerOf(readCompiled(`${core.id}.router`), core, commands, shared));
});

function routerOf<Shared>(table: RouterTable, core: Game, commands: readonly Command[], shared: Shared) {
  const targets = [
    ...table.commands.map((name) => commandNamed(name, commands)),
    ...knowledgeOf(core).topics(),
    ...Array<Target>(table.declined).fill(NOT_COVERED),
  ];
  const index = new Index<Target>(table, targets, table.commands.length);
  const telling = new Set(table.telling);
  return {
    ...shared,
    index,
    speller: spellerOf(table.spelled, (term) => index.known.knows(term)),
    matters: (term: string): boolean => telling.has(term),
  };
}

/** A variant's questions are routed as its parent's are. */
export const routerFor = (commands: readonly Command[], game: Game) => routersOf(commands)(coreOf(game));

export const vocabularyOf = oncePer(
  ({ asked }: Command): ReadonlySet<string> => new Set(wordsIn((asked?.examples ?? []).join(" "))),
);
