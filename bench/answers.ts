// How long the recorded questions take to answer.
import { Pythia } from "../src/app/pythia.ts";
import { messageOf } from "../src/discord/message.ts";
import { groupBy } from "../src/lists.ts";
import { toAnswer } from "../src/reply/answer.ts";
import { recordedLines } from "../test/support/fixtures.ts";
import { heading, report, timeEach } from "./measure.ts";

const GOALS = {
  "/altar": "slowest < 200",
  "/sacrifice": "p99 < 5",
  "/attack": "p99 < 20",
  "/fire": "p99 < 20",
  "/threat": "p99 < 20; over turns, 200",
  "/fight": "p99 < 200",
};

export async function answers(only = []) {
  const pythia = new Pythia();
  const byCommand = groupBy(only.length ? only.flatMap(recordedLines) : recordedLines(), (line) => line.split(" ")[0]);
  heading("Line to Discord message");
  for (const [name, lines] of byCommand) {
    report(name, await timeEach(lines, async (line) => messageOf(await pythia.line(line))), GOALS[name] ?? "p99 < 10");
  }
  heading("Line to JSON, every fraction");
  for (const [name, lines] of byCommand) {
    report(name, await timeEach(lines, async (line) => toAnswer(await pythia.line(line)), 1));
  }
}
