import { Pythia } from "./app/pythia.ts";
import { type Answer, toAnswer } from "./reply/answer.ts";

export type { Answer };

const pythia = new Pythia();

/** Answers one command line, as `pythia --json` does. A refusal is an answer too, with `ok` false. */
export async function answer(commandLine: string): Promise<Answer> {
  return toAnswer(await pythia.line(commandLine));
}
