// The odds against what the real games did, thousands of times for each command.

import { expect, test } from "vitest";
import { answer } from "../src/index.ts";
import { fixtureFiles, readFixture } from "./support/fixtures.ts";
import { MAX_SURPRISE, sum, surprise, toNumber } from "./support/statistics.ts";

/** A recorded key is one value, or `low..high`. */
function bounds(key) {
  const match = /^(-?\d+)(?:\.\.(-?\d+))?$/.exec(key);
  return match && [Number(match[1]), Number(match[2] ?? match[1])];
}

/** The events to compare for one quantity, as [label, recorded count, our chance]. */
function* events(name, counts, odds) {
  const chances = Object.entries(odds).map(([value, chance]) => [Number(value), toNumber(chance)]);
  const within = (low, high) => sum(chances.filter(([n]) => n >= low && n <= high).map(([, p]) => p));
  let covered = 0;
  for (const [key, count] of Object.entries(counts)) {
    const p = bounds(key) ? within(...bounds(key)) : toNumber(odds[key] ?? 0);
    covered += p;
    yield [`${name} = ${key}`, count, p];
  }
  let soFar = 0;
  const numeric = Object.keys(counts).filter(bounds);
  for (const key of numeric.sort((a, b) => bounds(a)[0] - bounds(b)[0])) {
    soFar += counts[key];
    yield [`${name} <= ${bounds(key)[1]}`, soFar, within(-Infinity, bounds(key)[1])];
  }
  // A thin tail has gaps by chance. The sample chose them, so their sum is no fair test: each is tried by itself.
  const ranges = numeric.map(bounds);
  for (const [n, p] of chances) {
    const isGap = n > ranges[0]?.[0] && n < ranges.at(-1)[1] && !ranges.some(([low, high]) => n >= low && n <= high);
    if (!isGap) continue;
    covered += p;
    yield [`${name} = ${n}`, 0, p];
  }
  yield [`${name} = anything else`, 0, Math.max(0, 1 - covered)];
}

function disagreement({ trials, observed, says = {} }, { ok, error, odds, messages }) {
  if (!ok) return `refused: ${error}`;
  const compared = [];
  for (const [name, counts] of Object.entries(observed)) {
    const total = sum(Object.values(odds[name] ?? {}).map(toNumber));
    if (!(Math.abs(total - 1) < 1e-6)) return `the odds for ${name} add up to ${total}`;
    compared.push(...events(name, counts, odds[name]));
  }
  for (const [fragment, count] of Object.entries(says)) {
    const lines = messages.filter(({ text }) => text.includes(fragment));
    compared.push([`says "${fragment}"`, count, sum(lines.map(({ chance }) => toNumber(chance)))]);
  }
  const wrong = compared.find(([, count, p]) => p > 1 + 1e-6 || !(surprise(count, trials, p) < MAX_SURPRISE));
  return wrong && `${wrong[0]}: the game ${wrong[1] / trials}, Pythia ${wrong[2]}`;
}

test.each(fixtureFiles("recordings"))("%s", async (file) => {
  const faults = [];
  for (const scenario of readFixture("recordings", file)) {
    const why = disagreement(scenario, await answer(scenario.command));
    if (why) faults.push(`${scenario.command}: ${why}`);
  }
  expect(faults).toEqual([]);
});
