// Where the time of the whole mix goes: each command's share, in CPU time from the interaction to its JSON.
import { pino } from "pino";
import { Pythia } from "../src/app/pythia.ts";
import { Handler } from "../src/discord/handler.ts";
import { groupBy } from "../src/lists.ts";
import { slash } from "../test/support/discord.ts";
import { quantile } from "./measure.ts";
import { wholeMix } from "./mixes.ts";

/** Each question is asked once, with the code cold at first, as a bot meets it. */
export async function shares(only) {
  const handler = new Handler(new Pythia(), pino({ level: "silent" }));
  const timed = [];
  for (const [name, values] of wholeMix()) {
    const [family] = name.split(" ");
    if (only.length && !only.includes(family)) continue;
    const payload = slash(name, values);
    const began = process.cpuUsage();
    JSON.stringify((await handler.respond(payload)).body);
    const { user, system } = process.cpuUsage(began);
    timed.push({ family, ms: (user + system) / 1000 });
  }
  console.log(`\n${"Share of the mix (CPU ms)".padEnd(30)}   count  in all    mean  median`);
  const row = ([name, each]) => {
    const times = each.map(({ ms }) => ms);
    const total = times.reduce((sum, ms) => sum + ms);
    const figures = [
      times.length,
      Math.round(total),
      (total / times.length).toFixed(3),
      quantile(times, 0.5).toFixed(3),
    ];
    return { total, text: name.padEnd(30) + figures.map((figure) => String(figure).padStart(8)).join("") };
  };
  const rows = [["All", timed], ...groupBy(timed, ({ family }) => family)].map(row);
  for (const { text } of rows.sort((a, b) => b.total - a.total)) console.log(text);
}
