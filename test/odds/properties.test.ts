// What must hold of every random mechanic, tried on a seeded sample of the recorded questions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { groupBy, range } from "../../src/lists.ts";
import { Chance } from "../../src/odds/chance.ts";
import { recordedLines } from "../support/fixtures.ts";
import { MAX_SURPRISE, sum, surprise, toNumber } from "../support/statistics.ts";

const byCommand = [...groupBy(recordedLines(), (line) => /^\S+( [a-z]+(?= ))?/.exec(line)[0])];
const sample = (lines, numRuns) => fc.sample(fc.constantFrom(...lines), { seed: 7, numRuns });

function exact(text) {
  const [ways, outOf = 1] = text.split("/");
  return new Chance(BigInt(ways), BigInt(outOf));
}

/** Only what takes many rounds may be in decimals. */
const takesManyRounds = (line, quantity) =>
  ["swings", "volleys"].includes(quantity) || (line.startsWith("/threat") && /\bturns:/.test(line));

test.each(byCommand.filter(([name]) => !["/altar", "/fight"].includes(name)))(
  "%s: odds are reduced fractions that add up to exactly 1",
  async (_, lines) => {
    for (const line of sample(lines, 15)) {
      for (const [quantity, odds] of Object.entries((await answer(line)).odds)) {
        if (takesManyRounds(line, quantity)) continue;
        const texts = Object.values(odds);
        expect(String(texts.map(exact).reduce((a, b) => a.plus(b))), line).toBe("1");
        expect(texts.filter((text) => text === "0" || String(exact(text)) !== text)).toEqual([]);
      }
    }
  },
);

test.each(byCommand)("%s: rolls are possible outcomes, at their frequencies", async (_, lines) => {
  const trials = 300;
  const pythia = new Pythia();
  for (const line of sample(lines, 4)) {
    const { odds } = await answer(line);
    const rolls = await Promise.all(
      range(1, trials).map(async (seed) => (await pythia.line(`${line} seed:${seed}`)).roll),
    );
    for (const [quantity, chances] of Object.entries(odds)) {
      const seen = rolls.map(({ values }) => String(values[quantity]));
      expect(
        seen.filter((value) => !(value in chances)),
        line,
      ).toEqual([]);
      const values = Object.keys(chances);
      const lower = new Set(values.slice(0, Math.ceil(values.length / 3)));
      const chance = sum([...lower].map((value) => toNumber(chances[value])));
      const count = seen.filter((value) => lower.has(value)).length;
      expect(surprise(count, trials, chance), `${line}: ${quantity}`).toBeLessThan(MAX_SURPRISE);
    }
  }
});

test("a seed repeats a roll, and the reply says that it was chosen", async () => {
  const fresh = await answer("/sacrifice difficulty:12 roll:true");
  const again = await answer(`/sacrifice difficulty:12 seed:${fresh.roll.seed}`);
  expect(again.roll).toEqual(fresh.roll);
  expect(again.text).toContain("Seed chosen");
  expect(fresh.text).not.toContain("Seed chosen");
});
