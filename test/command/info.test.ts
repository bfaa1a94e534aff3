// A question on one of the pages gets the fact that it asks for, and never a general topic that lacks its subject.
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { answer } from "../../src/index.ts";

const ask = (question) => answer(`/ask question:"${question}"`);

test.each([
  ["what does a crystal ball do", /^Apply it to search/],
  ["what does a potion of hallucination do", /^Makes you hallucinate for 600 to 799/],
  ["what does a lightsaber do in slashem", /^A weapon that you light/],
  ["how long does a lightsaber last", /^A new one lasts 1,000 to 1,499 turns/],
  ["does a cursed lightsaber turn on", /^A cursed one fails to light half/],
  ["can I force a lock with a lightsaber", /^Lit, .*melts a box's lock/],
  ["can I two weapon lightsabers", /^It stays lit as the second(?!.*Not taken)/],
  ["does a lightsaber work on shades", /^Lit or not.*lit and blessed/],
  ["can I tame an angel", /^Taming magic works .* never on a god's minion/],
  ["can a crystal ball find the portal", /^Seek \^/],
  ["does a crystal ball break if I throw it in 3.4.3", /^Thrown .* 99%/],
  ["does free action help with a crystal ball", /does not shorten/],
  ["does free action help with a crystal ball in hackem", /Free action cuts/],
  ["what happens if I throw a potion of hallucination at a monster", /^Thrown, it does not/],
  ["can lightsabers rust in dnethack", /^Pythia knows nothing about that in this game/],
])("%s", async (question, line) => {
  expect((await ask(question)).line).toMatch(line);
});

test.each([
  ["cursed charging on my lightsaber", /^\/lightsaber charge/],
  ["damage of a cursed lightsaber against a shade", /^\/lightsaber damage/],
  ["chance that my crystal ball breaks at int 12", /^\/crystal-ball gaze/],
  ["is a cursed crystal ball dangerous", /^\/crystal-ball gaze buc:cursed/],
  ["what gift does a wizard get", /^\/sacrifice .*role:Wizard/],
  ["what happens when I sacrifice on another god's altar", /Converting an altar|^\/sacrifice/],
])("%s gets its odds", async (question, command) => {
  expect((await ask(question)).command).toMatch(command);
});

test("no general topic answers for a lightsaber", async () => {
  expect((await ask("how do I stop my lightsaber being stolen by a nymph")).command ?? "").not.toMatch(/^\/guide/);
});

const pages = COMMANDS.filter(({ name }) => name.endsWith(" info"));

test.each(pages.flatMap((page) => page.options.about.spec.shape.enum.map((about) => [page.name, about, page])))(
  "/%s about:%s has a fact in SLASH'EM or 5.0.0",
  async (name, about) => {
    const lines = [];
    for (const game of ["slashem", "5.0.0"]) lines.push(await answer(`/${name} about:"${about}" game:${game}`));
    expect(lines.some(({ ok, line }) => ok && !/knows nothing/.test(line))).toBe(true);
  },
);
