import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import type { Pythia } from "../app/pythia.ts";
import { type Reply, wikiLink } from "../reply/card.ts";
import { replyText } from "../reply/layout.ts";
import { complete } from "./complete.ts";
import { openPath } from "./file.ts";
import { linesOf } from "./input.ts";
import { terminalStyle } from "./style.ts";

interface Choice {
  readonly label: string;
  readonly run: () => Promise<Reply | string>;
}

/** A reply's buttons and menu, as actions that a number picks. */
function choicesOf({ actions, menu, wiki }: Reply, pythia: Pythia): Choice[] {
  return [
    ...actions.map(({ label, verb, line }) => ({ label, run: () => pythia.line(line, { verb }) })),
    ...(menu?.choices.slice(0, 25).map((label) => ({
      label,
      run: () => pythia.line(menu.line, { added: { [menu.option]: label } }),
    })) ?? []),
    ...(wiki ? [{ label: "Wiki", run: async () => wikiLink(wiki) }] : []),
  ];
}

async function* typedLines(pythia: Pythia): AsyncGenerator<string> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: "pythia> ",
    historySize: 500,
    completer: (line: string) => complete(line, pythia),
  });
  let open = true;
  terminal.on("close", () => {
    open = false;
  });
  console.log("Try /sacrifice difficulty:12 alignment:chaotic, a question, or /help. Tab completes; Ctrl-D leaves.");
  try {
    terminal.prompt();
    for await (const line of terminal) {
      if (line.trim()) yield line;
      if (open) terminal.prompt();
    }
  } finally {
    terminal.close();
  }
}

export async function runConsole(pythia: Pythia): Promise<void> {
  const style = terminalStyle();
  let choices: Choice[] = [];
  for await (const typed of process.stdin.isTTY ? typedLines(pythia) : linesOf(process.stdin)) {
    const line = typed.trim();
    if (/^\/?(exit|quit)$/i.test(line)) break;
    const picked = /^\d{1,2}$/.test(line)
      ? (choices[Number(line) - 1]?.run() ?? `The last reply has no action ${line}.`)
      : pythia.anything(line, { open: openPath });
    const reply = await picked;
    if (typeof reply === "string") {
      console.log(`${reply}\n`);
      continue;
    }
    if (reply.picture) {
      const path = join(mkdtempSync(join(tmpdir(), "pythia-")), "chart.png");
      writeFileSync(path, reply.picture.png);
      console.log(`${reply.picture.alt}\n${path}\n`);
      continue;
    }
    choices = choicesOf(reply, pythia);
    const numbered = choices.map(({ label }, i) => `${style.code(`[${i + 1}]`)} ${label}`).join("  ");
    console.log(`${replyText(reply, style)}\n${numbered && `${numbered}\n`}`);
  }
}
