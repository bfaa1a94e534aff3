// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/donate game:3.6.7 level:5", /You gain 2 to 4 points.*Give 2,000 gold/],
  ["/donate game:3.6.7 level:5 offer:3000", /3,000 gold is too much\. No protection.*up to 2,999/],
  ["/donate game:3.6.7 level:5 gold:1999", /1,999 gold is too little/],
  ["/donate game:3.4.3 protection:10", /10% to gain 1 point/],
  ["/donate level:4", /larger sum that the priest suggests: 1,200 to 2,000/],
  ["/donate level:4 gold:1500", /Carry 2,000/],
  ["/donate protection:20", /none from 20 points on/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("only a game that counts cheapskates takes the count", async () => {
  expect((await answer("/donate game:3.6.7 cheapskate:1")).error).toMatch(/no such count/);
});
