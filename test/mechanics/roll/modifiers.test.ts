import { expect, test } from "vitest";
import { answer } from "../../../src/index.ts";
import { range } from "../../../src/lists.ts";
import { exactOdds } from "../../../src/mechanics/roll/evaluate.ts";
import { notate } from "../../../src/mechanics/roll/expression.ts";
import { parseNotation } from "../../../src/mechanics/roll/parse.ts";
import { throwDice } from "../../../src/mechanics/roll/throw.ts";
import { explore } from "../../../src/odds/dice.ts";
import { sum } from "../../support/statistics.ts";

const table = (odds) => Object.fromEntries(odds.entries().map(([value, chance]) => [value, String(chance)]));
const roll = (dice) => answer(`/roll dice:"${dice}" seed:1`);

test.each([
  ["4d6kh3", ["4d6d1", "4d6dl", "4d6 k3", "4d6 drop the lowest", "4d6 drop 1", "4d6 keep the best 3"]],
  ["4d6kl3", ["4d6dh1", "4d6 keep 3 lowest", "4d6 and drop the highest die"]],
  ["3d6!", ["3d6 !", "3d6!!", "3d6e", "3d6 e6", "3d6!>5", "3d6 exploding", "3d6 explode on 6"]],
  ["3d6!>=5", ["3d6!>4", "3d6e>=5"]],
  ["2d6r1", ["2d6r", "2d6rr1", "2d6 r1", "2d6r<2", "2d6 reroll 1s", "2d6 reroll ones"]],
  ["2d6ro<=2", ["2d6ro<3", "2d6 reroll <3 once"]],
  ["4d6r<=2!kh3", ["4d6kh3!r<3", "4d6r<3d1!"]],
])("%s has other spellings", (usual, spellings) => {
  for (const typed of [usual, ...spellings]) {
    const { expression, test, labels } = parseNotation(typed);
    expect([notate(expression), test, labels], typed).toEqual([usual, undefined, []]);
  }
});

test.each([
  ["1d6!=3", "1d6 != 3"],
  ["1d6! > 4", "1d6! > 4"],
  ["1d6!>=10", "1d6! >= 10"],
  ["1d6!>1d20", "1d6! > 1d20"],
])("%s compares the total", async (dice, written) => {
  const { text, odds } = await roll(dice);
  expect([text.split("\n")[0], "success" in odds]).toEqual([`Roll: ${written}`, true]);
});

test.each([
  ["1d1!", "every face of a d1 would explode"],
  ["2d6r<7", "every face of a d6 would be rerolled"],
  ["2d6r7", "no face"],
  ["2d6r1r2", "one reroll"],
  ["2d6d2", "leaves none"],
  ["200d6!kh100", "steps of work"],
  ["1d3000!", "25,000 possible totals"],
])("%s is refused, naming %s", async (dice, cause) => {
  expect((await roll(dice)).error).toContain(cause);
});

test("the reply states the rules that were used", async () => {
  const { text, odds } = await roll("1d6ro<3!");
  expect(text).toMatch(/shows 1 to 2 is rerolled once.*shows 6 adds another throw, at most 10 times/s);
  expect(Math.max(...Object.keys(odds.total).map(Number))).toBe(66);
});

/** Each die as plain brute force, with its faces written out. */
const DICE = {
  "d3!": { faces: [1, 2, 3], explodes: [3] },
  "d3!2": { faces: [1, 2, 3], explodes: [2] },
  "d3r1!": { faces: [2, 3], explodes: [3] },
  "d3r3!": { faces: [1, 2] },
  "d2r1!": { faces: [2], explodes: [2] },
  "d2ro1!": { faces: [1, 2], again: [1], explodes: [2] },
  "d3!>1": { faces: [1, 2, 3], explodes: [2, 3] },
  d5r3: { faces: [1, 2, 4, 5] },
  "d5r>3": { faces: [1, 2, 3] },
  "d4ro<3": { faces: [1, 2, 3, 4], again: [1, 2] },
};

test.each(Object.entries(DICE))("pools of %s equal brute force", (name, { faces, again = [], explodes = [] }) => {
  const die = explore((dice) => {
    let total = 0;
    for (let throws = 0; throws < 11; throws++) {
      const first = dice.among(faces);
      const face = again.includes(first) ? dice.among(faces) : first;
      total += face;
      if (!explodes.includes(face)) break;
    }
    return total;
  });
  const exact = (dice) => table(exactOdds(parseNotation(dice).expression));
  expect(table(explore((dice) => throwOne(name, dice)))).toEqual(table(die));
  for (const count of range(1, die.values.length > 5 ? 3 : 5)) {
    const rolls = explore((dice) =>
      range(1, count)
        .map(() => dice.pick(die))
        .sort((a, b) => a - b),
    );
    expect(exact(`${count}${name}`)).toEqual(table(rolls.map(sum)));
    for (const keep of range(1, count)) {
      expect(exact(`${count}${name}kh${keep}`)).toEqual(table(rolls.map((all) => sum(all.slice(-keep)))));
      expect(exact(`${count}${name}kl${keep}`)).toEqual(table(rolls.map((all) => sum(all.slice(0, keep)))));
    }
  }
});

const trees = new Map();

/** A real roll, with each of its throws turned into a fork. */
function throwOne(typed, dice) {
  if (!trees.has(typed)) trees.set(typed, parseNotation(typed).expression);
  return throwDice(trees.get(typed), {}, { die: (sides) => dice.among(range(1, sides)) }, 0).value;
}

test.each([
  "2d2!kh1",
  "3d4ro1kl2",
  "3d4r2d1 - 1d2!",
  "2d5 + 3d2 + 1d1",
  "4 - (2d3 - 1d7) + -2d4",
  "3 - 5",
  "2d5 - 2d4kh1 + 3",
  "3d4kl2 - (2d5 + 1)",
  "1d2*100 - 2d3",
])("every way to throw %s adds up to its odds", (typed) => {
  expect(table(explore((dice) => throwOne(typed, dice)))).toEqual(table(exactOdds(parseNotation(typed).expression)));
});
