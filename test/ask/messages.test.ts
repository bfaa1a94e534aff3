import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { messagesOf } from "../../src/ask/messages.ts";
import { shownText } from "../../src/ask/templates.ts";
import { findGame } from "../../src/games/find.ts";
import { answer } from "../../src/index.ts";
import { CRACK_MESSAGES } from "../../src/mechanics/sacrifice/variants/evilhack.ts";
import { replyText } from "../../src/reply/layout.ts";
import { fixtureFiles, recordedLines } from "../support/fixtures.ts";

const index = messagesOf(findGame("5.0.0").value);

const printing = fixtureFiles("recordings").filter(
  (file) => !/^(altar|attack|fire|threat|fight|price|roll)\./.test(file),
);

test.each(printing)("every line that a question of %s can print is explained", async (file) => {
  const pythia = new Pythia();
  const messages = messagesOf(findGame(/\.(.+)\.jsonl/.exec(file)[1]).value);
  const lines = new Set();
  for (const line of recordedLines(file))
    for (const text of (await pythia.line(`${line} seed:1`)).roll.messages) lines.add(text);
  expect([...lines].filter((text) => !messages.quoted(text).length)).toEqual([]);
});

test("each fixed message finds itself and no other", () => {
  const fixed = index.entries().filter(({ text }) => !text.includes("{"));
  expect(fixed.filter((entry) => !index.quoted(entry.text).includes(entry)).map(({ text }) => text)).toEqual([]);
});

test.each([
  ["Quetzalcoatl seems cosmic (not a new fact).", /anger is gone/],
  ["There is a black flash as 2 ruby potions hit the altar.", /is cursed/],
  ["There is an amber flash as a +1 dagger hits the altar.", /is blessed\./],
  ["The Orb of Fate confuses you!", /Intelligence check/],
  ["Oh wow! Everything feels so cosmic!", /blind/],
  ["four leaf clover", /Luck rose/],
  ["sink quivers", /levitation/],
  ["You feel clumsy!", /Dexterity fell/],
  ["You feel clumsy.", /lost intrinsic stealth/],
  ["You are slowing down. You feel healthy.", /^You are slowing down.\nYou are turning to stone/],
  ["The newt bites! You feel healthy.", /Not known to Pythia: "The newt bites!"/],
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
  "You feel peckish.",
  "You see here a rock, far away from it all",
])("%s is not passed off as a known message", async (text) => {
  expect((await answer(`/message text:"${text}"`)).ok).toBe(false);
});

test.each([
  ["You realize the gods are not like you and I", "You realize that the gods are not like you and I."],
  ["feeling of reconcilliation", "You have a feeling of reconciliation."],
  ["the bugs stopped moving", "The bugs on the floor stop moving!"],
  ["The bugs are slowing down.", "The bugs on the floor slow down!"],
])("%s gets a candidate, and no meaning until it is chosen", async (text, candidate) => {
  const reply = await new Pythia().line(`/message text:"${text}"`);
  const [{ meanings }] = index.quoted(candidate);
  expect(reply.menu.choices).toContain(candidate);
  expect(replyText(reply)).not.toContain(meanings[0]);
});

test("each message, as it is offered, finds itself", () => {
  expect(
    index
      .entries()
      .filter((entry) => !index.quoted(shownText(entry)).includes(entry))
      .map(shownText),
  ).toEqual([]);
});

test("a variant's own line is explained there, with nothing borrowed, and is unknown in NetHack", async () => {
  const line = `/message text:"${shownText(Object.values(CRACK_MESSAGES)[0])}"`;
  expect((await answer(`${line} game:evilhack`)).line).toMatch(/^(?!Not read).*crack/i);
  expect((await answer(`${line} game:5.0.0`)).line).not.toMatch(/crack/i);
});
