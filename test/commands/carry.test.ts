// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["/carry strength:18 constitution:18", /You can carry 950 unencumbered/],
  ["/carry weight:850", /Unencumbered: 850 of 850\. Nothing more fits.*Assuming Strength 16 and Constitution 16/s],
  ["/carry weight:1274", /Burdened: 1,274 of 850\. Drop 424.*1 more makes you stressed/s],
  ["/carry weight:1275", /Stressed.*Drop 1 to be burdened/s],
  ["/carry weight:500 bag:1000", /With the bag blessed: unencumbered, 765 of 850/],
  ["/carry strength:3 constitution:3 status:wounded-legs weight:2", /Overloaded: 2 of 1\./],
  ["/carry strength:3 constitution:3 status:wounded-legs weight:1 game:3.6.7", /Overloaded: 1 of 0\./],
  ["/carry buc:blessed", /buc was not used/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["600 weight in my bag of holding and 400 in the open, am I burdened", /weight:400 bag:600/],
  ["am I burdened with 14 str 12 con and 5000 gold", /strength:14 constitution:12 gold:5000/],
])("%s is heard as %s", async (question, wanted) => {
  expect((await answer(`/ask ${question}`)).command).toMatch(wanted);
});

testHearing([["how much can I carry with 14 con 17 str", /strength:17 constitution:14/]]);
