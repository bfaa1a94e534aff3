// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["monster:minotaur wand:sleep", /[\d.]+%.* to put it to sleep/],
  ["monster:lich wand:death", /No: a lich is not alive/],
  ['monster:"silver dragon" wand:fire', /It reflects rays/],
  ['monster:troll wand:"cursed wand of sleep" game:slashem', /The wand is cursed: .*(20%|1 in 5).*Uncursed: /s],
  ['monster:troll wand:"wand of fire (0:-1)"', /a cancelled wand does nothing/],
  ["monster:Medusa wand:striking", /answers this zap with her gaze/],
  ["monster:soldier scroll:taming", /cannot be tamed/],
  ["monster:Nazgul wand:polymorph game:3.6.7", /keeps its form/],
  ['monster:troll spell:"finger of death" dexterity:10', /At expert skill: /],
  ["monster:troll wand:fire skill:expert", /A wand does not depend on skill/],
  ["monster:troll wand:light", /light is not covered/],
  ["monster:troll", /exactly one of/],
  ["monster:troll wand:fire spell:sleep", /exactly one of/],
  ['monster:troll spell:"magic missile" level:1 int:5 game:slashem', /no strength/],
])("/zap %s", async (options, expected) => {
  expect((await answer(`/zap ${options}`)).text).toMatch(expected);
});

testHearing([
  ["I have 5 hp left, chance that a wand of fire kills a troll", /^\/zap (?!.*monster-hp)/],
  ["chance that a wand of fire kills a troll with 20 hp, I have 50 hp", /^\/zap .*monster-hp:20/],
]);

test("a scroll names the figures that it does not use", async () => {
  expect((await answer("/zap troll scroll:taming int:9")).text).toContain("A scroll does not depend on int.");
});
