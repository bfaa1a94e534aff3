// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test("a blessed smoky potion gives a wish 4 times in 65", async () => {
  expect((await answer("/lamp potion buc:blessed")).odds.wish.yes).toBe("4/65");
});

test.each([
  ["/lamp rub", /20%\) for a wish, 20% for a hostile djinni\. Blessed, the wish would be 80%/],
  ["/lamp rub rubs:3", /70\.4% that any djinni comes/],
  ["/lamp rub game:3.4.3", /may still be peaceful/],
  ["/lamp potion appearance:milky", /1 in 13 .* ghost.*no wish/],
  ["/lamp rub rubs:0", /from 1 to 50, or all/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
