import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { catalogue } from "../../src/language/catalogue.ts";
import { messagesQuoted } from "../../src/language/messages.ts";
import { recordedLines } from "../support/fixtures.ts";

test("every line that a recorded question can print is explained", async () => {
  const pythia = new Pythia();
  const lines = new Set();
  for (const line of recordedLines().filter((line) => !line.startsWith("/altar"))) {
    for (const text of (await pythia.line(`${line} seed:1`)).roll.messages) lines.add(text);
  }
  expect(lines.size).toBeGreaterThan(300);
  expect([...lines].filter((text) => !messagesQuoted(text).length)).toEqual([]);
});

test("each fixed message finds itself and no other", () => {
  const fixed = catalogue().filter(({ text }) => !text.includes("{"));
  expect(fixed.filter((entry) => !messagesQuoted(entry.text).includes(entry)).map(({ text }) => text)).toEqual([]);
});

test.each([
  ["Quetzalcoatl seems cosmic (not a new fact).", /anger is gone/],
  ["There is a black flash as 2 ruby potions hit the altar.", /is cursed/],
  ["There is an amber flash as a +1 dagger hits the altar.", /is blessed\./],
  ["The Orb of Fate confuses you!", /Intelligence check/],
  ["Oh wow! Everything feels so cosmic!", /blind/],
  ["You realize the gods are not like you and I", /timeout fell/],
  ["four leaf clover", /Luck rose/],
  ["feeling of reconcilliation", /reached 0/],
  ["the bugs stopped moving", /sleep or death/],
  ["sink quivers", /levitation/],
  ["You feel wide awake.", /sleep resistance/],
  [
    "Your sacrifice is consumed in a flash of light! You have a hopeful feeling.",
    /^You have a hopeful feeling.*consumed/s,
  ],
])("%s means %s", async (text, pattern) => {
  expect((await answer(`/message text:"${text}"`)).text).toMatch(pattern);
});

test.each([
  "The gas spore explodes!",
  "You hit the newt.",
  "You feel foolish.",
  "You see here a rock, far away from it all",
])("%s is not passed off as a known message", async (text) => {
  expect((await answer(`/message text:"${text}"`)).ok).toBe(false);
});
