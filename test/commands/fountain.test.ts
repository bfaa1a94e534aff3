// What the recordings do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { answer } from "../../src/index.ts";
import { toAnswer } from "../../src/reply/answer.ts";
import { testHearing } from "../support/asked.ts";
import { phoneLines } from "../support/phone.ts";

test.each([
  ["/fountain kind:ordinary quaffs:all depth:1", "wish", "yes", "57/3038"],
  ["/fountain kind:ordinary quaffs:2 status:town", "fountain", "gone", "1/3"],
  ["/fountain kind:ordinary depth:5 status:aggravate", "wish", "yes", "1/300"],
  ["/fountain kind:ordinary depth:5 status:aggravate game:3.6.7", "wish", "yes", "1/200"],
  ["/fountain kind:magic quaffs:all", "boost", "yes", "1"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  const { odds } = await answer(line);
  expect(odds[quantity][value]).toBe(chance);
});

test.each([
  ["/fountain", /Risky: .* hostile water demon, .* for a wish/],
  ["/fountain game:slashem depth:8", /no wish this deep/],
  ["/fountain depth:10 status:aggravate", /no wish this deep/],
  ["/fountain status:aggravate game:3.6.7", /aggravate monster makes no difference/],
  ["/fountain kind:magic luck:4", /Safe: 7 in 10 .* every attribute/],
  ["/fountain kind:magic luck:-1", /Wait for base Luck 0/],
  ["/fountain quaffs:3 status:town", /angers the watch.*Risky|angers the watch.*Dangerous/s],
  ["/fountain quaffs:all seed:1", /After \d+ quaffs?: .*a dry fountain/],
  [
    '/ask question:"what are the odds that the fountain dries up in 2 quaffs"',
    /wish\.\nBesides: [\d.]+% for a dry fountain/,
  ],
  ["/fountain quaffs:51", /from 1 to 50, or all/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("a saved hero's ring of aggravate monster counts", async () => {
  const pythia = new Pythia();
  await pythia.line('/hero set wearing:"ring of aggravate monster"');
  expect(toAnswer(await pythia.line("/fountain depth:10")).line).toMatch(/no wish this deep/);
});

test.each([
  "/fountain",
  "/fountain quaffs:all",
  "/sink quaff",
  "/throne",
  "/throne place:vlad sits:all",
  "/lamp potion",
  "/foocubus",
  "/foocubus gold:900",
  "/donate level:5 gold:3000 offer:1500",
  "/sink kick kicks:20",
])("%s fills 12 lines of a phone at most", async (line) => {
  expect(phoneLines(messageOf(await new Pythia().line(line)))).toBeLessThanOrEqual(12);
});

test("the rows of one quaff exclude each other, and those of several say that they do not", async () => {
  const { rows = [] } = await new Pythia().line("/fountain status:town");
  expect(rows.reduce((sum, { chance }) => sum + chance.toNumber(), 0)).toBeCloseTo(1, 9);
  expect(JSON.stringify(messageOf(await new Pythia().line("/fountain quaffs:3")))).toContain("More than one of these");
});

testHearing([
  ["chance of a fountain wish on dlvl 3 wearing a ring of aggravate monster", /^\/fountain depth:3 status:aggravate/],
  ["odds of a wish from drinking at the oracle's fountains at depth 7", /^\/fountain kind:ordinary depth:7/],
]);
