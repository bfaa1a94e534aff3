import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";

test.each([
  ["what are the odds that 2d6 is at least 9", "Chance of success: 5 in 18 (27.8%)."],
  ["chance of rolling 18 on 3d6", "Chance of success: 1 in 216"],
  ["chance of a 20 on a d20", "Chance of success: 1 in 20"],
  ["what is the chance that rn2(5) is 0", "Chance of success: 1 in 5"],
  ["how likely is 1d20+3 to be 14+", "Chance of success: 1 in 2 "],
  ["odds of rolling a 1 on d20 3 times", "Chance of success on each roll: 1 in 20"],
  ["average of 3d6+2", "Range: 5 to 20, average 12.5."],
])("%s leads with the odds", async (question, lead) => {
  expect((await answer(`/ask ${question}`)).line).toContain(lead);
});

test("a roll that asks for no odds leads with the roll", async () => {
  const { command, line, roll } = await answer("/ask roll 2d6 + 1d4 for me");
  expect(command).not.toContain("odds");
  expect(line).toMatch(new RegExp(`^${roll.values.total}\\b`));
});

test("odds:true changes neither the roll nor its figures", async () => {
  const [plain, first] = await Promise.all(["", "odds:true"].map((more) => answer(`/roll 2d6>=9 seed:7 ${more}`)));
  expect([first.roll, first.odds]).toEqual([plain.roll, plain.odds]);
});

test.each([
  ["rnz(1000)+d6", true],
  ["rnl(20)+rnz(200)+198d78", false],
])("whether %s is compared across games: %s", async (dice, isCompared) => {
  const [pythia, line] = [new Pythia(), `/roll dice:${dice} level:30`];
  expect((await pythia.line(line)).actions.some(({ verb }) => verb === "compare")).toBe(isCompared);
  expect((await pythia.line(line, { verb: "compare" })).error === undefined).toBe(isCompared);
});
