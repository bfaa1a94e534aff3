// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/pray safe after:start since:199 trouble:minor", "safe", "no", "1"],
  ["/pray safe after:start since:200 luckstone:cursed luck:3", "safe", "yes", "1"],
  ["/pray safe since:9000 status:undead", "safe", "yes", "9/10"],
  ["/pray boon luck:10 luckstone:blessed", "boon", "crowning", "2/9"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  [
    "/pray safe since:500",
    /^.*\nRisky: 66\.\d% safe.*Minor trouble.*Major trouble, 87.*90% in 386 more turns.*If it is not safe/s,
  ],
  ["/pray safe since:500 trouble:none", /^(?!.*Major trouble)/s],
  ["/pray safe since:500 anger:1", /Don't: your god is angry, whatever the timeout/],
  ["/pray safe now:5400", /now needs turn/],
  ["/pray safe turn:900 now:800", /must not be before/],
  ["/pray boon luckstone:cursed", /a cursed one is a trouble/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
