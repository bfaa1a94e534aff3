// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([["/enchant armor enchantment:4", "enchantment", "destroyed", "3/4"]])(
  "%s: %s is %s with chance %s",
  async (line, quantity, value, chance) => {
    expect((await answer(line)).odds[quantity][value]).toBe(chance);
  },
);

test.each([
  ["/enchant armor item:elven cloak enchantment:4", /Safe.*\+5 or less/s],
  ["/enchant weapon item:apple enchantment:0", /must be a weapon/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["/enchant weapon game:dnethack item:Excalibur enchantment:6", /that it fades to \+0/s],
  ["/enchant weapon game:brass enchantment:4", /to destroy it.*\+3 or less/s],
  ['/enchant armor game:evilhack item:"gray dragon scales" enchantment:0', /melds.*not covered/s],
  ['/enchant weapon game:dnethack item:"Rod of Seven Parts" enchantment:0', /cap of its own/s],
  ['/enchant armor game:notdnethack item:"belt of power" enchantment:0', /belts follow/s],
  ['/enchant armor game:brass item:"Chromatic Dragon scales" enchantment:0', /scale mail/s],
])("in a variant, %s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
