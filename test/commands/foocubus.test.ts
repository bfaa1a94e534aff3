// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["/foocubus charisma:18 int:18", /33 in 35/],
  ["/foocubus charisma:18 int:16 game:3.4.3", /100% for a good result/],
  ["/foocubus level:1", /6\.9% that it kills you/],
  ["/foocubus hp:11", /3\.4% that it kills you/],
  ["/foocubus gold:300", /45% that it takes all your gold\. Dropped or bagged/],
  ["/foocubus gold:300 charisma:20", /never pay/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("drain resistance saves a hero of level 1", async () => {
  expect((await answer("/foocubus level:1 status:drain")).text).not.toMatch(/kills/);
});

test("a succubus's card leads here", async () => {
  const { actions } = await new Pythia().line("/monster succubus game:3.6.7");
  expect(actions.map(({ line }) => line)).toContain("/foocubus game:3.6.7");
});

testHearing([["can an incubus kill me at xl 1", /^\/foocubus level:1/]]);
