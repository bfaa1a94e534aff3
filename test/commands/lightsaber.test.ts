// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/lightsaber damage", "damage", "13", "1/9"],
  ["/lightsaber damage mode:double skill:basic", "damage", "24", "1/81"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/lightsaber damage color:blue mode:double", "one blade"],
  ["/lightsaber info", "NetHack 5.0.0 has no lightsabers, so this is for SLASH'EM"],
  ["/lightsaber damage game:slex", "does not know"],
  ["/lightsaber damage skill:expert", "nobody gets past Basic"],
  ["/lightsaber charge power:1501", "from 0 to 1,500 in SLASH'EM"],
  ["/lightsaber info game:slashthem", "Yellow, violet and white ones are in the source, but switched off"],
  ["/lightsaber damage game:slashthem role:jedi skill:restricted", "never restricted"],
  ["/lightsaber damage game:slashthem target:disintegrator", "can disintegrate"],
  ["/lightsaber damage game:hackem", "A Valkyrie starts restricted in it, which is -5"],
  ["/lightsaber damage game:hackem target:ghost", "only if blessed or +2 or better"],
  ["/lightsaber damage game:hackem role:infidel", "an Infidel's blows have not been examined"],
  ['/lightsaber damage game:hackem target:"black dragon"', "can disintegrate"],
  ["/lightsaber damage game:hackem target:Tiamat", "a level that the tables lack"],
  ["/lightsaber damage game:dnethack", "Beamsword: 1 to 28"],
  ["/lightsaber damage game:dnethack color:red", "lightsaber, beamsword or double"],
  ["/lightsaber damage game:dnethack target:newt", "small or large"],
  ["/lightsaber damage game:dnethack role:anachrononaut", "only a Valkyrie's"],
  ["/ask lightsaber damage for an expert jedi in hackem", "Red: 14 to 22"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("in Hack'EM only a blade that could not have hurt a ghost passes through it", async () => {
  const ask = (buc) => answer(`/lightsaber damage game:hackem target:shade skill:restricted buc:${buc}`);
  const [plain, blessed] = await Promise.all([ask("uncursed"), ask("blessed")]);
  expect([plain.odds.damage, blessed.odds.damage]).toEqual([{ 0: "1" }, { 0: "1" }]);
  expect(plain.text).toContain("harmlessly through");
  expect(blessed.text).not.toContain("harmlessly through");
});

test.each([
  ["how much does a lightsaber weigh", /^Weight: 60\./],
  ["how much does a lightsaber cost", /^Base price: 500 zm for green, blue and red; 1,000 zm for red double/],
  ["what is the to-hit penalty of a lightsaber", /^To hit: -3 for green, blue and red; -4 for red double/],
  ["what are lightsabers made of", /^Material: plastic for green; platinum for/],
  ["is the double lightsaber two-handed", /two for red double/],
  ["what colors of lightsaber are there in slashthem", /^4 kinds: green, blue, red, red double/],
  ["can I enchant a lightsaber", /^A scroll of enchant weapon works/],
  ["can I get skilled in lightsaber in slashem", /^Every role is restricted/],
  ["does a lightsaber need to be wielded to stay on", /after you unwield it/],
  ["do lightsabers exist in evilhack", /^EvilHack has no lightsabers/],
  ["can a monk use a lightsaber in hackem", /^Lightsaber skill: .*Monk skilled/],
  ["who starts with a lightsaber", /^No role starts with one/],
  ["green or red lightsaber, which does more damage", /^Red: 5 to 13 .*Green: 8 to 10/],
  ["how much damage does a double lightsaber do", /With both blades: 6 to 22/],
])("%s", async (question, wanted) => {
  expect((await answer(`/ask ${question}`)).line).toMatch(wanted);
});
