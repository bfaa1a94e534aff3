// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";

test.each([
  // Fails 2 in 20, explodes in 1 failure of 5, and 11 of its 30 faces reach 20.
  ["/crystal-ball gaze int:18 hp:20", "dies", "yes", "11/1500"],
  ["/crystal-ball gaze int:18 hp:16 status:half-physical", "dies", "no", "1"],
  ["/crystal-ball gaze int:18 hp:16 status:half-physical game:3.4.3", "dies", "yes", "1/100"],
  ["/crystal-ball gaze buc:cursed artifact:other game:slex", "result", "exploded", "1/500"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/crystal-ball gaze int:14", "safe with Int 20, or with blessing it and Int 16"],
  ["/crystal-ball gaze int:14 game:3.6.7", "Blessing does not help"],
  ["/crystal-ball gaze game:brass", "No Int or blessing makes it safe"],
  ["/crystal-ball charge game:slex", "does not know"],
  ["/crystal-ball hint below:3 game:xnethack", "xNetHack has no"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test("an info card's menu opens each part", async () => {
  const pythia = new Pythia();
  const { menu } = await pythia.line("/crystal-ball info");
  const parts = await Promise.all(menu.choices.map((section) => pythia.line(menu.line, { added: { section } })));
  const { text } = await answer("/crystal-ball info");
  expect(new Set(parts.map(({ lead }) => lead)).size).toBe(4);
  for (const { lead } of parts) expect(text).toContain(lead);
});

test.each([
  ["/crystal-ball gaze status:blind", /^Nothing, as you are blind\. \(/],
  ["/crystal-ball gaze buc:cursed", /^It always fails\. 1 in 5/],
  ["/ask valkyrie gazing into the orb of detection at int 10", /^1 in 2 .*another role's artifact/],
  ["/ask can the orb of fate explode when I look into it", /cannot explode/],
  ["/ask wizard with 18 int using a crystal ball in brass", /^35 in 36/],
  ["/ask crystal ball with half physical damage at int 9", /for 1 to 15 damage/],
  ["/ask I have a cancelled crystal ball, is it safe to apply", /^It implodes/],
  ["/ask what happens when a crystal ball runs out of charges", /^Nothing, as it has no charges/],
  ["/ask what intelligence do I need to never fail with a crystal ball", /^Int 20 never fails/],
  ["/ask can a blessed crystal ball explode", /^Only a ball that is uncursed or cursed can explode/],
  ["/ask can crystal balls detect traps", /^Apply it to seek a class of object, monster or trap/],
  ["/ask can a crystal ball show me altars in 3.6.7", /^It cannot seek dungeon features/],
  ["/ask how many times can I recharge a crystal ball", /^Recharging never blows it up/],
  ["/ask what happens if I cancel a crystal ball", /^A cancelled ball implodes/],
  ["/ask where can I find a crystal ball", /of random tools/],
  ["/ask which artifacts are crystal balls", /^The Orb of Detection/],
  ["/ask does a crystal ball paralyze me", /^A look leaves you helpless/],
  ["/ask can I use a crystal ball when confused", /^Luck, confusion/],
  ["/ask can I polymorph a crystal ball into a magic marker", /polymorph fodder/],
  ["/ask does using a crystal ball break illiterate conduct", /^Gazing breaks no conduct/],
  ["/ask does luck affect crystal balls", /^Luck, confusion/],
  ["/ask can a crystal ball blind me", /^A failure confuses, blinds/],
  ["/ask does a crystal ball use a charge if I fail", /costs a charge, pass or fail/],
  ["/ask how are crystal balls different in xnethack", /^Apply it to search/],
  ["/ask will uncursed charging uncurse a crystal ball in 3.6.7", /^It ends cursed/],
  ["/ask can a crystal ball explode when recharged", /^Recharging never/],
  ["/ask do monsters use crystal balls", /^Monsters never use it/],
])("%s answers %s", async (line, wanted) => {
  expect((await answer(line)).line).toMatch(wanted);
});
