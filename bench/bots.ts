// The built bot and the baseline, behind the gateway of a loopback Discord. It reads /proc, so it needs Linux.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../src/lists.ts";
import { controlsIn, FakeDiscord, press, slash, until } from "../test/support/discord.ts";

export const [BASELINE, PYTHIA] = ["bench/baseline.mjs", "dist/main.js"];
export const PING = [["ping", { name: "x" }]];
const [USERS, AT_ONCE] = [50_000, 16];

function usage({ child: { pid } }) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  const resident = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  return { cpuMs: 10 * (Number(fields[11]) + Number(fields[12])), megabytes: Math.round(resident / 1024) };
}

async function chart(discord, message, user) {
  const payload = press(message, "Chart", { user });
  discord.dispatch("INTERACTION_CREATE", payload);
  const isPicture = ({ url, raw }) => url.includes(payload.token) && raw.includes("PNG");
  await until(() => discord.calls.some(isPicture), "a chart");
  discord.calls = discord.calls.filter((call) => !isPicture(call));
}

/** Starts a bot, sends the commands in a cycle, and notes its usage at each of the counts. Charts are spread evenly. */
export async function run(main, commands, counts, charts = 0) {
  const folder = mkdtempSync(join(tmpdir(), "pythia-bench-"));
  const discord = await new FakeDiscord().open();
  const began = performance.now();
  const bot = discord.launch({ RATE_LIMIT: "off", DATABASE_URL: `file:${join(folder, "pythia.db")}` }, main);
  await new Promise((ready) => bot.child.stdout.on("data", () => bot.output.includes('"ready"') && ready()));
  const startMs = performance.now() - began;
  const readings = [];
  let [sent, drawn] = [0, 0];
  for (const count of counts) {
    const client = async () => {
      while (sent < count) {
        const user = String(sent % USERS);
        const { data } = await discord.send(slash(...commands[sent++ % commands.length], { user }));
        const isDue = drawn < (charts * sent) / counts.at(-1);
        if (isDue && data?.components && controlsIn(data).some(({ label }) => label === "Chart") && ++drawn)
          await chart(discord, data, user);
      }
    };
    await Promise.all(range(1, AT_ONCE).map(client));
    readings.push(usage(bot));
  }
  await discord.close();
  rmSync(folder, { recursive: true });
  return { startMs, readings };
}
