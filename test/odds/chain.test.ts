// The short ways to repeat a try, against the tree of every history.
import { expect, test } from "vitest";
import { endOf, persist, repeat } from "../../src/odds/chain.ts";
import { explore } from "../../src/odds/dice.ts";
import { Odds } from "../../src/odds/odds.ts";

const table = (odds) =>
  Object.fromEntries(
    odds
      .map(String)
      .entries()
      .map(([value, chance]) => [value, String(chance)]),
  );

function walked({ start, step, isOver }, most) {
  return explore((dice) => {
    let [state, steps] = [start, 0];
    do state = dice.pick(step(state));
    while (++steps < most && !isOver(state));
    return [state, steps];
  });
}

/** From 1 to 3, it moves up twice as often as down, and rests more often the higher it is. */
const ruin = {
  start: 1,
  step: (n) =>
    Odds.weighted([
      [n + 1, 2],
      [n - 1, 1],
      [n, n],
    ]),
  isOver: (n) => n === 0 || n === 4,
};

test.each([1, 2, 6])("a chain of at most %i steps ends as its histories do", (most) => {
  const histories = walked(ruin, most);
  expect(table(repeat(ruin, most))).toEqual(table(histories));
  expect(table(endOf(ruin, most))).toEqual(table(histories.map(([state]) => state)));
});

test("a chain whose states come back without end solves the gambler's ruin", () => {
  expect(table(endOf(ruin, "all"))).toEqual({ 0: "7/15", 4: "8/15" });
});

test.each([
  [3, 2, 1],
  [0, 1, 1],
  [1, 0, 0],
])("persisting at weights %i, %i and %i is trying one by one", (shut, open, broke) => {
  const once = Odds.weighted(Object.entries({ shut, open, broke }));
  const tries = { start: "shut", step: () => once, isOver: (result) => result !== "shut" };
  expect(table(persist(once, "shut", 5))).toEqual(table(walked(tries, 5)));
});
