// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/sink kick", /11\.1% for a black pudding or a foocubus\. 3% for the ring/],
  ["/sink kick status:pudding,foocubus,ring constitution:15", /for 1 to 5 damage\. No ring is left/],
  ["/sink quaff", /10% for a polymorph or a water elemental\. 5% for the ring/],
  ["/sink quaff status:unchanging", /5% for a water elemental/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("only the newest game's sink gives gas", async () => {
  expect((await answer("/sink quaff game:5.0.0")).odds.outcome.gas).toBe("1/20");
  expect((await answer("/sink quaff game:3.6.7")).odds.outcome.gas).toBeUndefined();
});
