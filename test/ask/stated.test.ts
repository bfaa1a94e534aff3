// What a question states is heard, and what it does not state is not.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

const ask = (question) => answer(`/ask ${question}`);

test.each(["can I sacrifice an old lizard corpse", "can I sacrifice a stale troll", "offer a troll that is rotten?"])(
  "%s: an old corpse is not taken for a fresh one",
  async (question) => {
    expect((await ask(question)).error).toContain("add age");
  },
);

test.each([
  ["can I sacrifice an old acid blob corpse", /^\/sacrifice monster:"acid blob"/],
  ["will I get a boon if I pray, I am already crowned", /^\/pray boon .*status:crowned/],
])("%s is heard as %s", async (question, heard) => {
  expect((await ask(question)).command).toMatch(heard);
});

test.each([
  ["can I sacrifice a hell hound", /gehennom/],
  ["can I sacrifice an astral deva in slashem", /place:astral/],
  ["damage from a water troll if I stand there for 3 turns", /in-water/],
  ["chance to hit the Grand Master with a dagger", /skill:"grand/],
  ["how much damage does the Master Key of Thievery do to a troll", /skill:master/],
  ["how much damage does an Angel's magic missile do, I lost my magic resistance", /magic-resistance/],
])("%s does not state %s", async (question, unstated) => {
  const { command } = await ask(question);
  expect(command).toMatch(/^\/(?!guide|monster)/);
  expect(command).not.toMatch(unstated);
});

test("a state that no option takes is not excused by the command's examples", async () => {
  expect((await ask("how many sacrifices until a gift, the altar is cracked")).line).toMatch(
    /^Never|Not taken into account: "the altar is cracked"/,
  );
});

test("enchanting with nothing on is not called safe", async () => {
  expect((await ask("read enchant armor with no armor on")).line).not.toContain("Safe");
});

test("a prayer asked about mid-fight is not answered with the monster's card", async () => {
  expect((await ask("a red dragon is killing me, can I pray")).error).toContain("since");
});

test.each([
  ["gray dragon scale mail", "item"],
  ["what are gauntlets of power?", "item"],
  ["bag of holding", "item"],
  ["purple worm", "monster"],
  ["Wizard of Yendor", "monster"],
  ["what is gop", "(guide|item)"],
])("%s is a look-up: %s", async (question, family) => {
  expect((await ask(question)).command).toMatch(new RegExp(`^/${family} `));
});

test.each([
  ["how do i cure blindness", "Curing blindness"],
  ["how can I gain levels", "Gaining experience"],
  ["what does (1:4) mean", "Meaning of Wand charges"],
  ["is wielding a cockatrice corpse safe", "cockatrice corpse"],
])("%s is the topic %s", async (question, title) => {
  expect((await ask(question)).command).toMatch(new RegExp(`^/guide .*${title}`));
});

test("a topic that is only a weak likeness says so, and a sure one does not", async () => {
  expect((await ask("where can I find a tin whistle")).text).toContain("only the nearest topic");
  expect((await ask("how do I make holy water")).text).not.toContain("only the nearest topic");
});
