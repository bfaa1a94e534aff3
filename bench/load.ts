// The built bot beside the baseline, through the gateway of a loopback Discord. It reads /proc, so it needs Linux.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { COMMANDS } from "../commands/index.ts";
import { parseLine } from "../src/command/line.ts";
import { shapeOf } from "../src/command/shape.ts";
import { range, unique } from "../src/lists.ts";
import { FakeDiscord, slash } from "../test/support/discord.ts";
import { recordedLines } from "../test/support/fixtures.ts";
import { quantile } from "./measure.ts";

const [WARM_UP, USERS, AT_ONCE, LONG_RUN] = [500, 50_000, 16, 100_000];
const [BASELINE, PYTHIA] = ["bench/baseline.mjs", "dist/main.js"];

/** Each recorded command but the planner's, shuffled, with its values typed as Discord sends them. */
function recordedCommands() {
  const lines = unique(recordedLines()).filter((line) => !line.startsWith("/altar"));
  const [shuffled] = fc.sample(fc.shuffledSubarray(lines, { minLength: lines.length }), { seed: 1, numRuns: 1 });
  const read = { string: String, integer: Number, boolean: (text) => text === "true" };
  return shuffled.map((line) => {
    const { command, given } = parseLine(line, COMMANDS);
    const typed = Object.entries(given).map(([name, text]) => [name, read[shapeOf(command.options[name]).type](text)]);
    return [command.name, Object.fromEntries(typed)];
  });
}

function usage({ child: { pid } }) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  const resident = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  return { cpuMs: 10 * (Number(fields[11]) + Number(fields[12])), megabytes: Math.round(resident / 1024) };
}

/** Starts a bot, sends the commands in a cycle, and notes its usage at each of the given counts. */
async function run(main, commands, counts) {
  const folder = mkdtempSync(join(tmpdir(), "pythia-bench-"));
  const discord = await new FakeDiscord().open();
  const began = performance.now();
  const bot = await discord.start({ RATE_LIMIT: "off", DATABASE_URL: `file:${join(folder, "pythia.db")}` }, main);
  const startMs = performance.now() - began;
  const readings = [];
  let sent = 0;
  for (const count of counts) {
    const client = async () => {
      while (sent < count)
        await discord.send(slash(...commands[sent % commands.length], { user: String(sent++ % USERS) }));
    };
    await Promise.all(range(1, AT_ONCE).map(client));
    readings.push(usage(bot));
  }
  await discord.close();
  rmSync(folder, { recursive: true });
  return { startMs, readings };
}

function compare(name, ours, theirs, goal, digits = 0) {
  const figures = [ours, theirs].map((figure) => figure.toFixed(digits).padStart(9)).join("");
  console.log(`${name.padEnd(30)}${figures}${(ours / theirs).toFixed(2).padStart(8)}  <= ${goal}`);
}

function wallMs(...args) {
  const times = range(1, 21).map(() => {
    const began = performance.now();
    spawnSync(process.execPath, args, { env: {} });
    return performance.now() - began;
  });
  return quantile(times, 0.5);
}

export async function load() {
  const commands = recordedCommands();
  const rounds = [];
  for (const _ of range(1, 3)) {
    const counts = [WARM_UP, commands.length];
    rounds.push([await run(PYTHIA, commands, counts), await run(BASELINE, [["ping", { name: "x" }]], counts)]);
  }
  const medians = (figure) =>
    [0, 1].map((bot) =>
      quantile(
        rounds.map((round) => figure(round[bot])),
        0.5,
      ),
    );
  const replies = commands.length - WARM_UP;
  console.log(`\n${`Gateway, ${replies} replies`.padEnd(30)}   Pythia baseline   ratio  goal`);
  compare("CPU per reply (ms)", ...medians(({ readings: [warm, done] }) => (done.cpuMs - warm.cpuMs) / replies), 3, 3);
  compare("Resident memory after (MB)", ...medians(({ readings }) => readings[1].megabytes), 1.5);
  compare("Start-up (ms)", ...medians(({ startMs }) => startMs), 1.5);
  compare("One-off /monster (ms)", wallMs(PYTHIA, "/monster", "name:newt"), wallMs("-e", "0"), 4);
  const { readings } = await run(
    PYTHIA,
    commands,
    range(1, 5).map((n) => (n * LONG_RUN) / 5),
  );
  console.log(
    `Resident MB at each fifth of ${LONG_RUN} replies: ${readings.map(({ megabytes }) => megabytes).join(", ")}`,
  );
}
