// Charts, which run in worker threads, timed in place.

import { COMMANDS } from "../commands/index.ts";
import { Pythia } from "../src/app/pythia.ts";
import { heading, report, timeEach } from "./measure.ts";

export async function slow() {
  const pythia = new Pythia();
  const examples = COMMANDS.flatMap(({ name, examples }) => examples.map((options) => `/${name} ${options}`));
  const replies = await Promise.all(
    [...examples, "/roll dice:100d100", "/roll dice:rnz(350)"].map((line) => pythia.line(line)),
  );
  const charts = replies.flatMap(({ actions }) => actions.filter(({ verb }) => verb === "chart"));
  heading("Slow work");
  report(
    "Chart, from line to PNG",
    await timeEach(charts, ({ line }) => pythia.line(line, { verb: "chart" })),
    "slowest < 60",
  );
}
