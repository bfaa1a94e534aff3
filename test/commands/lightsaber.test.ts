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
  ["/lightsaber damage game:dnethack", "does not know"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
