// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([["/eat monster:killer bee", "gains", "poison", "3/10"]])(
  "%s: %s is %s with chance %s",
  async (line, quantity, value, chance) => {
    expect((await answer(line)).odds[quantity][value]).toBe(chance);
  },
);

test.each([
  ["/eat monster:cockatrice", /^.*\nDeadly/],
  ["/eat monster:kobold zombie", /^.*\nDeadly.*tainted/],
  ["/eat monster:kobold", /^.*\nDangerous/],
  ["/eat monster:lichen", /^.*\nSafe/],
  ["/eat monster:newt race:elf strength:18/50", /only with gear, so 18 is taken/],
  ["/eat monster:newt strength:17/50", /strength must be/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
