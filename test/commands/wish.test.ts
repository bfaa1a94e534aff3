// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/wish item:Grayswandir artifacts:Grayswandir,Sting", "item", "silver saber", "1"],
  ["/wish item:Mjollnir artifacts:4", "item", "Mjollnir", "2/5"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/wish item:magic lamp", /plain oil lamp/],
  ["/wish item:Orb of Fate", /never wish for this artifact/],
  ["/wish item:Uruk-hai shield", /does not recognize/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
