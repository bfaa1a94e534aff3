import type { Answerer } from "../app/answerer.ts";
import { toAnswer } from "../reply/answer.ts";
import { replyText } from "../reply/layout.ts";
import { linesOf } from "./input.ts";
import { terminalStyle } from "./style.ts";

const open = async (path: string): Promise<Buffer> => (await import("./file.ts")).openPath(path);

/** Prints one answer, and returns whether it was more than a refusal. */
export async function answerOnce(pythia: Answerer, line: string, json: boolean): Promise<boolean> {
  const reply = await pythia.line(line, { open });
  const text = json ? JSON.stringify(toAnswer(reply)) : replyText(reply, terminalStyle());
  if (!process.stdout.write(`${text}\n`)) await new Promise((drained) => process.stdout.once("drain", drained));
  return !reply.error;
}

export async function answerLines(pythia: Answerer): Promise<void> {
  for await (const line of linesOf(process.stdin)) await answerOnce(pythia, line, true);
}
