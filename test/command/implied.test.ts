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
  ["/price quote holy water", "/price quote water holy:true"],
  ["/price quote cursed potion of water", "/price quote water holy:true"],
  ["/ask how much does holy water cost", "/price quote water holy:true"],
  ["/ask what's the chance my cursed crystal ball explodes int 18", "/crystal-ball gaze int:18 buc:cursed"],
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

test.each([
  ["/price quote holy water", /^Buying holy or unholy water\n100 zm/],
  ["/price quote uncursed potion of water", /^Buying potion of water\n5 zm/],
  ["/ask is it safe to eat an old floating eye corpse", /age:.*food poisoning/],
  ["/ask I killed a newt 3 turns ago, can I eat it", /^Eating: newt/],
  ["/ask I killed a newt 70 turns ago, can I eat it", /^Eating: newt, dead 70 turns\nRisky.*food poisoning/],
  ["/ask is it safe to pray in gehennom", /never helps in Gehennom/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});
