// How long the recorded questions take to answer.
import { Pythia } from "../src/app/pythia.ts";
import { messageOf } from "../src/discord/message.ts";
import { groupBy } from "../src/lists.ts";
import { toAnswer } from "../src/reply/answer.ts";
import { recordedLines } from "../test/support/fixtures.ts";
import { heading, report, timeEach } from "./measure.ts";

export async function answers() {
  const pythia = new Pythia();
  const byCommand = groupBy(recordedLines(), (line) => line.split(" ")[0]);
  heading("Line to Discord message");
  for (const [name, lines] of byCommand) {
    report(
      name,
      await timeEach(lines, async (line) => messageOf(await pythia.line(line))),
      name === "/altar" ? "slowest < 200" : "p99 < 10",
    );
  }
  heading("Line to JSON, every fraction");
  for (const [name, lines] of byCommand) {
    report(name, await timeEach(lines, async (line) => toAnswer(await pythia.line(line)), 1));
  }
}
