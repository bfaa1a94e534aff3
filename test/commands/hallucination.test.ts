// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/hallucination quaff buc:cursed game:dnethack", "sanity", "-1", "1"],
  ["/hallucination quaff buc:cursed", "turns", "1099", "1/200"],
  ["/hallucination quaff buc:cursed status:diluted game:hackem", "turns", "999", "1/100"],
  ["/hallucination quaff status:resistant game:slex", "identified", "yes", "1"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([["/hallucination mix dip:booze into:healing", "must be hallucination"]])(
  "%s says %s",
  async (line, wanted) => {
    expect((await answer(line)).text).toMatch(wanted);
  },
);
