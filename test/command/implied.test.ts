import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/wish blessed +3 gray dragon scale mail", "/wish gray dragon scale mail enchantment:3"],
  ["/wish 2 blessed  +4 daggers", "/wish dagger count:2 enchantment:4"],
  ["/wish wand of death (0:5)", "/wish wand of death enchantment:5"],
  ["/wish +3 dagger enchantment:1", "/wish dagger enchantment:1"],
  ["/enchant weapon a - a blessed +6 long sword (weapon in hand)", "/enchant weapon long sword enchantment:6"],
  ["/enchant armor −2 speed boots", "/enchant armor speed boots enchantment:-2"],
  ["/price quote 3 +2 daggers", "/price quote dagger count:3 enchantment:2"],
  ["/sacrifice tame kitten", "/sacrifice kitten status:pet"],
  ["/sacrifice my pet kitten status:blind", "/sacrifice kitten status:blind,pet"],
  ["/sacrifice pet kitten status:pet", "/sacrifice kitten status:pet"],
  ["/sacrifice partly eaten troll corpse eaten:50", "/sacrifice troll eaten:50"],
])("%s is %s", async (typed, clean) => {
  const [got, wanted] = await Promise.all([answer(typed), answer(clean)]);
  expect(wanted.ok).toBe(true);
  expect([got.command, got.odds]).toEqual([wanted.command, wanted.odds]);
});

test("a partly eaten corpse is not taken for a whole one", async () => {
  expect((await answer("/sacrifice a partly eaten troll corpse")).error).toContain("add eaten");
});

test("a corpse that is partly eaten is not a question about eating", async () => {
  expect((await answer("/ask is it safe to sacrifice a partly eaten troll")).error).toContain("add eaten");
  expect((await answer("/ask is it safe to sacrifice a half-eaten troll")).command).toMatch(/^\/sacrifice .*eaten:50/);
});
