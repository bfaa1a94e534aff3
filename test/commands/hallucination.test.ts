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

test.each([
  ["/hallucination mix dip:booze into:healing", "must be hallucination"],
  ['/hallucination mix dip:booze into:"gain level" game:unnethack', "by their colors"],
  ['/hallucination mix dip:booze into:"gain level" game:slashthem', /No recipe, and 1 in 3.*\n.*no lab coat/],
  ["/hallucination mix dip:unihorn into:hallu game:dnethack", "a coated horn, and no water"],
  ["/hallucination info game:hackem", "1 time in 10, for 4 to 20 damage"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
