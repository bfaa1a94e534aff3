// Plain questions: how long they take, and how many of the fresh ones are answered right.

import { COMMANDS } from "../commands/index.ts";
import { Pythia } from "../src/app/pythia.ts";
import { parseLine } from "../src/command/line.ts";
import { understand } from "../src/command/understand.ts";
import { messageOf } from "../src/discord/message.ts";
import { findGame } from "../src/games/find.ts";
import { Refusal } from "../src/refusal.ts";
import { toAnswer } from "../src/reply/answer.ts";
import { faultOf } from "../test/support/cases.ts";
import { readFixture } from "../test/support/fixtures.ts";
import { heading, report, timeEach } from "./measure.ts";

const SETS = ["fresh.jsonl", "fresh-routing.jsonl"];

export async function questions() {
  const pythia = new Pythia();
  for (const file of SETS) {
    const marks = { right: 0, declined: 0, missed: 0 };
    for (const each of readFixture("questions", file)) {
      const answer = toAnswer(await pythia.line(each.command));
      marks[!faultOf(each, answer) ? "right" : answer.ok ? "missed" : "declined"]++;
    }
    console.log(file, marks);
  }

  heading("Plain questions");
  const cases = SETS.flatMap((file) => readFixture("questions", file));
  const lines = cases.map(({ command }) => command);
  const read = (line) => {
    const { question, game = "5.0.0" } = parseLine(line, COMMANDS).given;
    try {
      understand(question, COMMANDS, findGame(game).value, undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  report("understood", await timeEach(lines, read), "p99 < 5");
  report("to a Discord message", await timeEach(lines, async (line) => messageOf(await pythia.line(line))), "p99 < 5");
}
