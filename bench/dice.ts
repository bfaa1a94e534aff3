// Exact dice beside icepool, which is not part of the project: put its src folder on PYTHONPATH.

import { spawnSync } from "node:child_process";
import { RANDOM } from "../src/mechanics/random/games.ts";
import { exactOdds } from "../src/mechanics/roll/evaluate.ts";
import { parseNotation } from "../src/mechanics/roll/parse.ts";
import { timeEach } from "./measure.ts";

const CASES = ["100d100", "22d10+30+d30", "4d6kh3", "20d20kh5", "rnz(350)@1", "rnz(350)@30"];

const WARM_UP_MS = 1000;

function oddsFor(name) {
  const [dice, level = 1] = name.split("@");
  return exactOdds(parseNotation(dice).expression, { level: Number(level), luck: 0, rules: RANDOM["5.0.0"] });
}

const equal = ({ values, weights, total }, theirs) =>
  values.length === Object.keys(theirs.weights).length &&
  values.every((value, i) => weights[i] * BigInt(theirs.total) === BigInt(theirs.weights[value] ?? 0) * total);

export async function dice() {
  // Each case is repeated by itself, as on icepool's side.
  const times = [];
  for (const name of CASES) {
    for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) await timeEach([name], oddsFor);
    times.push(...(await timeEach([name], oddsFor, 200)));
  }
  const { status, stdout } = spawnSync("python3", ["-B", "bench/icepool_side.py"], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  const icepool = status === 0 ? JSON.parse(stdout) : undefined;
  console.log(`\n${"Exact dice (ms), @level".padEnd(30)}   Pythia  icepool   ratio  goal >= 100`);
  for (const [i, name] of CASES.entries()) {
    const theirs = icepool?.[name];
    const beside =
      theirs &&
      `${theirs.ms.toFixed(2).padStart(9)}${(theirs.ms / times[i]).toFixed(0).padStart(8)}  ${equal(oddsFor(name), theirs) ? "equal" : "DIFFERENT"}`;
    console.log(`${name.padEnd(30)}${times[i].toFixed(3).padStart(9)}${beside ?? "  icepool did not run"}`);
  }
}
