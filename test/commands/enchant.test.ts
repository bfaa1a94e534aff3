// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([["/enchant armor enchantment:4", "enchantment", "destroyed", "3/4"]])(
  "%s: %s is %s with chance %s",
  async (line, quantity, value, chance) => {
    expect((await answer(line)).odds[quantity][value]).toBe(chance);
  },
);

test.each([
  ["/enchant armor item:elven cloak enchantment:4", /Safe.*\+5 or less/s],
  ["/enchant weapon item:apple enchantment:0", /must be a weapon/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
