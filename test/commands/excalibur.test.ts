// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { toAnswer } from "../../src/reply/answer.ts";

test.each([["/excalibur", "excalibur", "yes", "1/30"]])(
  "%s: %s is %s with chance %s",
  async (line, quantity, value, chance) => {
    expect((await answer(line)).odds[quantity][value]).toBe(chance);
  },
);

test.each([["/excalibur alignment:chaotic", /only the lawful/]])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["/excalibur game:evilhack", /Don't: .* to lose the sword, and only lawful Knights.*other than Knight/s],
  ["/excalibur game:hackem role:Knight dips:9", /to lose the sword.*for Excalibur/s],
  ["/excalibur game:xnethack", /it takes level 10/s],
  ["/excalibur game:xnethack level:10", /9\.1\.0/s],
  ["/excalibur game:slashthem role:Knight alignment:chaotic", /Soulthief, not Excalibur/s],
  ["/excalibur game:dnethack", /for a marid/s],
])("in a variant, %s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("an Infidel is refused, not taken for a lawful hero", async () => {
  expect((await answer("/excalibur role:Infidel game:evilhack")).error).toMatch(/Infidel is not covered/);
});

test("a long sword's card leads here, in the games that have the odds", async () => {
  const lines = async (options) =>
    (await new Pythia().line(`/item long sword ${options}`)).actions.map(({ line }) => line);
  expect(await lines("game:3.6.7")).toContain("/excalibur game:3.6.7");
  expect((await lines("game:fourk")).join()).not.toContain("/excalibur");
});

test.each([
  ["5.0.0", false],
  ["xnethack", false],
  ["3.6.7", true],
  ["splicehack", true],
])("in %s, a wish on level 10 in a ring of aggravate monster is possible: %s", async (game, possible) => {
  const pythia = new Pythia();
  const wish = async () => toAnswer(await pythia.line(`/excalibur depth:10 game:${game}`)).odds.wish;
  expect(await wish()).toHaveProperty("yes");
  await pythia.line('/hero set wearing:"ring of aggravate monster"');
  expect("yes" in (await wish())).toBe(possible);
});
