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
