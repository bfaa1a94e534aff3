// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/angel missile hp:48", "dies", "yes", "1/1959552"],
  ["/angel missile hp:8", "dies", "yes", "6/7"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});
