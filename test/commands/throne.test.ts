// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/throne", "1/39"],
  ["/throne sits:all", "3/41"],
  ["/throne luck:-4 luckstone:blessed", "1/195"],
  ["/throne place:vlad sits:all", "1"],
])("%s gives a wish with chance %s", async (line, chance) => {
  expect((await answer(line)).odds.wish.yes).toBe(chance);
});

test("sitting without end is the limit of many sits, where Luck can fall and rise again", async () => {
  const unchanged = async (sits: string): Promise<number> => {
    const { odds } = await answer(`/throne game:3.6.7 luck:-1 luckstone:blessed sits:${sits}`);
    const [ways, outOf] = odds.luck["0"].split("/").map(Number);
    return ways / outOf;
  };
  expect(await unchanged("all")).toBeCloseTo(await unchanged("50"), 7);
});

test.each([
  ["/throne luck:-2", /Base Luck 0 would make the wish 2\.6%/],
  ["/throne game:slashem", /No wish.*Base Luck 7/],
  ["/throne place:vlad game:3.6.7", /ordinary one/],
  ["/throne place:vlad sits:all hp:41", /Risky: 11\.1% that its damage kills you/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each(["0", "51", "many"])("sits:%s is refused", async (sits) => {
  expect((await answer(`/throne sits:${sits}`)).error).toMatch(/1 to 50, or all/);
});
