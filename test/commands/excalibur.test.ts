// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([["/excalibur", "excalibur", "yes", "1/30"]])(
  "%s: %s is %s with chance %s",
  async (line, quantity, value, chance) => {
    expect((await answer(line)).odds[quantity][value]).toBe(chance);
  },
);

test.each([["/excalibur alignment:chaotic", /only the lawful/]])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
