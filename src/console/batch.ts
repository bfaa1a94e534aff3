import { once } from "node:events";
import type { Pythia } from "../app/pythia.ts";
import { toAnswer } from "../reply/answer.ts";
import { replyText } from "../reply/layout.ts";
import { openPath } from "./file.ts";
import { linesOf } from "./input.ts";
import { terminalStyle } from "./style.ts";

/** Prints one answer, and returns whether it was more than a refusal. */
export async function answerOnce(pythia: Pythia, line: string, json: boolean): Promise<boolean> {
  const reply = await pythia.line(line, { open: openPath });
  const text = json ? JSON.stringify(toAnswer(reply)) : replyText(reply, terminalStyle());
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
  return !reply.error;
}

export async function answerLines(pythia: Pythia): Promise<void> {
  for await (const line of linesOf(process.stdin)) await answerOnce(pythia, line, true);
}
