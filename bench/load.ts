// The bot beside one that sends a constant embed. The two take turns, so that a busy machine slows both.
import { spawnSync } from "node:child_process";
import { range } from "../src/lists.ts";
import { BASELINE, PING, PYTHIA, run } from "./bots.ts";
import { quantile } from "./measure.ts";
import { classicMix, fullMix, wholeMix } from "./mixes.ts";

const [WARM_UP, REPLIES, CHARTS, READINGS] = [500, 20_000, 300, 5];

async function compare(name, rounds, [ours, theirs], goal, digits = 0) {
  const pairs = [];
  for (const _ of range(1, rounds)) pairs.push([await ours(), await theirs()]);
  const median = (side) =>
    quantile(
      pairs.map((pair) => pair[side]),
      0.5,
    );
  const figures = [0, 1].map((side) => median(side).toFixed(digits).padStart(9)).join("");
  console.log(`${name.padEnd(44)}${figures}${(median(0) / median(1)).toFixed(2).padStart(8)}  <= ${goal}`);
}

const heading = (title) => console.log(`\n${title.padEnd(44)}   Pythia baseline   ratio  goal`);

export async function load(only) {
  heading("CPU per reply (ms)");
  for (const [name, mix, goal] of [
    ["classic", classicMix(), 1.5],
    ["whole", wholeMix(), 2],
  ]) {
    if (only.length && !only.includes(name)) continue;
    const cpuOf = (main, commands) => async () => {
      const [warm, done] = (await run(main, commands, [WARM_UP, mix.length])).readings;
      return (done.cpuMs - warm.cpuMs) / (mix.length - WARM_UP);
    };
    await compare(`The ${name} mix of ${mix.length}`, 3, [cpuOf(PYTHIA, mix), cpuOf(BASELINE, PING)], goal, 3);
  }
}

export async function memory(only) {
  const times = only.includes("long") ? 5 : 1;
  const [replies, charts] = [times * REPLIES, times * CHARTS];
  heading("Resident memory (MB)");
  const counts = range(1, READINGS).map((n) => (n * replies) / READINGS);
  const after = (main, commands, drawn) => async () => {
    const sizes = (await run(main, commands, counts, drawn)).readings.map(({ megabytes }) => megabytes);
    console.log(`  ${main} at each fifth: ${sizes.join(", ")}`);
    return sizes.at(-1);
  };
  await compare(
    `${replies} replies, ${charts} charts`,
    1,
    [after(PYTHIA, fullMix(), charts), after(BASELINE, PING)],
    1.5,
  );
}

const wallMs =
  (...args) =>
  () => {
    const began = performance.now();
    spawnSync(process.execPath, args, { env: {} });
    return performance.now() - began;
  };

export async function start() {
  heading("Starting (ms)");
  const toReady = (main) => async () => (await run(main, [], [])).startMs;
  await compare("Start to ready", 11, [toReady(PYTHIA), toReady(BASELINE)], 1.2);
  await compare(
    "/monster name:newt, beside node -e 0",
    41,
    [wallMs(PYTHIA, "/monster", "name:newt"), wallMs("-e", "0")],
    2.5,
  );
}
