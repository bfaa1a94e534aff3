// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/search", /78\.6% to find it in 10 searches\. 90% takes 15, and 99% takes 30/],
  ["/search luck:-2", /Nearly hopeless at Luck -2.*With base Luck back at 0: 78\.6%/s],
  ["/search luck:-2 game:3.4.3", /78\.6% to find it/],
  ["/search target:trap status:lenses", /do nothing for traps/],
  ["/search luck:10 excalibur:5 seed:a", /You find a hidden door/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("a door is found in silence in 3.4.3", async () => {
  expect((await answer("/search game:3.4.3")).messages).toEqual([]);
});
