// What the recordings do not cover.
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { execute } from "../../src/command/execute.ts";
import { parseLine } from "../../src/command/line.ts";
import { NEWEST_GAME } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";

test.each([
  ["/angel missile hp:48", "dies", "yes", "1/1959552"],
  ["/angel missile hp:8", "dies", "yes", "6/7"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/angel guardian game:evilhack", "no guardian Angels (a worthy hero gets the Red Horse"],
  ["/angel missile game:notdnethack", "holy energy"],
  ["/angel guardian game:xnethack status:petless", "No guardian: your god respects your petless conduct"],
  ["/angel missile game:evilhack status:mr", "even with magic resistance"],
  ["/angel missile game:xnethack status:mr,half-spell", "for 2 to 12"],
  ["/angel guardian game:dnethack", "conflict later does not swap it"],
  ["/angel guardian game:brass", "conflict later swaps it"],
  ["/angel missile status:mr", "Magic resistance stops it all"],
  ["/angel info game:splicehack", "1 time in 40, a long sword becomes Demonbane, unless"],
  ["/angel info game:hackem", "Magic resistance only halves it"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("no other game stands in where a game has something else in the mechanic's place", async () => {
  const surroundings = { commands: COMMANDS, game: NEWEST_GAME, hero: { game: "evilhack" } };
  const { error } = await execute(parseLine("/angel guardian", COMMANDS), surroundings);
  expect(error).toContain("Red Horse");
});

test.each([
  ["what is the chance an angel has Demonbane in 3.6.7", /^Artifact: Sunsword 2.5%, Demonbane 2.5%/],
  ["chance an Angel has a shield of reflection", /^1 in 4 \(25%\) for a shield of reflection/],
  ["what weapon does an Angel carry", /^Weapon: long sword/],
  ["is an angel's sword blessed", /^The weapon is blessed/],
  ["does my guardian angel have reflection", /Reflection: a shield 1 in 4/],
  ["do angels appear in gehennom", /never in Gehennom/],
  ["does reflection protect me from angels", /even with reflection/],
  ["what is the best weapon against angels", /Fire Brand/],
  ["can my god send an angel after me", /^An angry god may send one/],
  ["do angels attack demons in slashem", /^Angels and demons attack each other/],
  ["what is a renegade angel", /^A renegade/],
  ["what happens if I cast stone to flesh on an angel statue", /human zombie/],
  ["do angels attack demons in unnethack", /^Angels and major demons attack each other/],
  ["how many hostile angels come if I enter astral with conflict", /^No guardian, but 2 to 4 hostile Angels\. \(/],
  ["I'm lawful with negative alignment, are angels hostile", /^4 in 27 (?!.*Not taken)/],
])("%s", async (question, wanted) => {
  expect((await answer(`/ask ${question}`)).line).toMatch(wanted);
});
