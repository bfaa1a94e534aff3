import { COMMANDS } from "../../commands/index.ts";
import type { Pythia } from "../app/pythia.ts";
import { parseLine, type Question } from "../command/line.ts";
import { Refusal } from "../refusal.ts";

/** The candidates, and the part of the line that they complete. */
export type Completion = [candidates: string[], typed: string];

const beginningWith = (typed: string, words: readonly string[]): Completion => [
  words.filter((word) => word.toLowerCase().startsWith(typed.toLowerCase())),
  typed,
];

function questionSoFar(line: string): Question | undefined {
  try {
    return parseLine(line, COMMANDS);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function completeValue(line: string, pythia: Pythia): Promise<Completion | undefined> {
  const [, name = "", typed = ""] = / ([a-z-]+):([^:"]*)$/.exec(line) ?? [];
  const question = questionSoFar(line);
  const option = question?.command.options[name];
  if (!question || !option) return undefined;
  const shape = option.spec.shape;
  const fixed = shape.type === "boolean" ? ["true", "false"] : shape.enum;
  return beginningWith(typed, fixed ?? (await pythia.suggest(question, name)));
}

/** Tab completion: a command, then the value being typed, or else the name of another option. */
export async function complete(line: string, pythia: Pythia): Promise<Completion> {
  const slash = line.startsWith("/") ? "/" : "";
  const commands = beginningWith(
    line,
    COMMANDS.map(({ name }) => `${slash}${name} `),
  );
  if (commands[0].some((name) => name !== line)) return commands;
  const values = await completeValue(line, pythia);
  if (values?.[0].length) return values;
  const word = /\S*$/.exec(line)?.[0] ?? "";
  const question = questionSoFar(line.slice(0, line.length - word.length));
  const unused = Object.keys(question?.command.options ?? {}).filter((name) => question?.given[name] === undefined);
  return beginningWith(
    word,
    unused.map((name) => `${name}:`),
  );
}
