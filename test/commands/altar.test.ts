// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { range } from "../../src/lists.ts";
import { LISTED } from "../../src/mechanics/altar/waits.ts";
import { sum } from "../support/statistics.ts";

test.each([
  ["/altar difficulty:12", "offerings", "1", "0.16666666666667"],
  ["/altar goal:mollify difficulty:7 anger:3", "offerings", "3", "1"],
  ["/altar goal:mollify difficulty:7", "offerings", "0", "1"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/altar goal:Grayswandir difficulty:5 alignment:lawful", /too weak for Grayswandir; it takes difficulty 9/],
  ["/altar goal:Grayswandir difficulty:12", /only a lawful god/],
  ["/altar goal:Excalibur difficulty:12", /never a sacrifice gift/],
  ["/altar goal:mollify difficulty:5 anger:1 alignment:chaotic", /takes difficulty 11/],
  ["/altar goal:pray difficulty:2 luckstone:cursed", /outweigh your cursed luckstone; it takes difficulty 4/],
  ["/altar monster:watchman", /your own race/],
  ["/altar difficulty:12 game:3.6.7", /within 7 corpses; 90% within 22.*Average: 10 corpses/s],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  "goal:Frost Brand difficulty:14 role:wizard",
  "goal:Vorpal Blade difficulty:30 game:3.4.3 role:valkyrie anger:4 luck:-5",
  "goal:pray monster:black unicorn luckstone:cursed record:-3 game:slashem",
])("the planner agrees with camps played through the whole rule: %s", async (options) => {
  const pythia = new Pythia();
  const planned = Object.entries((await answer(`/altar ${options}`)).odds.offerings);
  const camps = await Promise.all(range(1, 400).map((seed) => pythia.line(`/altar ${options} seed:${seed}`)));
  const length = (offerings) => (offerings === "more" ? LISTED + 1 : Number(offerings));
  const lengths = camps.map(({ roll }) => length(roll.values.offerings));
  const mean = sum(lengths) / lengths.length;
  const error = Math.sqrt(sum(lengths.map((n) => (n - mean) ** 2))) / lengths.length;
  const expected = sum(planned.map(([offerings, chance]) => length(offerings) * Number(chance)));
  expect(Math.abs(mean - expected)).toBeLessThan(4 * error + 0.05);
});
