import fc from "fast-check";
import { expect, test } from "vitest";
import { answer } from "../../../src/index.ts";
import { parseNotation } from "../../../src/mechanics/roll/parse.ts";

const roll = (dice) => answer(`/roll dice:"${dice}" seed:1`);

test.each([
  ["1d8 [cold] + 1d6 [fire]", "1d8+1d6", ["cold", "fire"]],
  ["1d8[cold]+1d6[was 2d6 + 1]", "1d8+1d6", ["cold", "was 2d6 + 1"]],
  ["1d8 cold+1d6 fire", "1d8+1d6", ["cold", "fire"]],
  ["1d8 (cold) plus 1d6 (fire)", "1d8+1d6", ["cold", "fire"]],
  ["[Sting] (1d6 elven + 2) x 2", "(1d6+2)*2", ["Sting", "elven"]],
  ["1d20 to hit >= 15 # again", "1d20>=15", ["to hit", "again"]],
  ["1d20 attack +5", "1d20+5", ["attack"]],
  ["1d6 🔥 - 1d4 ❄", "1d6-1d4", ["🔥", "❄"]],
  ["3d6 drop the amulet", "3d6", ["drop the amulet"]],
  ["3d6 keep calm", "3d6", ["keep calm"]],
  ["3d6 exploding sphere", "3d6", ["exploding sphere"]],
  ["4d6 drop lowest Strength", "4d6kh3", ["Strength"]],
  ["1d12 two-handed sword, Strength 18/50", "1d12", ["two-handed sword, Strength 18/50"]],
  ["1d6 attack #2 :)", "1d6", ["attack #2 :)"]],
  ["1d6 e-mail", "1d6", ["e-mail"]],
])("%s rolls %s", (typed, plain, labels) => {
  expect(parseNotation(typed)).toEqual({ ...parseNotation(plain), labels });
});

test.each([
  ["1d8 cold and 1d6 fire", '"1d6" would not be rolled'],
  ["1d8 [cold] 1d6", "[cold]▸ 1d6"],
  ["1d8 my +1 sword", '"+1" could belong'],
  ["1d20 against AC -3", '"-3" could belong'],
  ["3d6 drop 2 daggers", '"drop 2" could change'],
  ["3d6 keep high ground", '"keep high" could change'],
  ["4d6 Strength drop lowest", '"drop lowest" would change nothing'],
  ["4d6+2 kh3", '"kh3" would change nothing'],
  ["3d6 [fire] e6", '"e6" would change nothing'],
  ["3d6 t4", '"t4" would change nothing'],
  ["1d6+2 !", "1d6+2▸ !"],
])("%s is refused, naming %s", async (dice, cause) => {
  expect((await roll(dice)).error).toContain(cause);
});

test("a label that sounds like an order is said to be only a label", async () => {
  for (const dice of ["1d20 advantage", "1d6 ! fire", "1d8 # cold + 1d6", "1d8 [+2]"])
    expect((await roll(dice)).text).toContain("is only a label");
  expect((await roll("1d6 dagger")).text).not.toContain("only a label");
});

test("words between the terms change neither the odds nor the roll", async () => {
  const words = ["fire", "drop it", "keep out", "exploding orb", "rock", "elf", "kobold", "dwarf", "xorn", "times up"];
  const label = fc.constantFrom(...words).chain((word) => fc.constantFrom(` ${word}`, `[${word}]`, ` (${word})`));
  const term = fc.tuple(fc.constantFrom("3d6", "2d4!", "4d6d1", "1d8ro1", "7", "rn2(5)", "(1d4+1)"), label);
  const parts = [fc.array(term, { minLength: 1, maxLength: 3 }), fc.constantFrom(" + ", " - ", " * ")];
  const property = fc.asyncProperty(...parts, async (terms, operator) => {
    const plain = await roll(terms.map(([dice]) => dice).join(operator));
    const labelled = await roll(terms.map((both) => both.join("")).join(operator));
    expect([labelled.error, labelled.roll, labelled.odds]).toEqual([plain.error, plain.roll, plain.odds]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
