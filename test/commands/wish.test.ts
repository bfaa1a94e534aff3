// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";
import { wishing } from "../../src/mechanics/wish/games.ts";

test.each([
  ["/wish item:Grayswandir artifacts:Grayswandir,Sting", "item", "silver saber", "1"],
  ["/wish item:Mjollnir artifacts:4", "item", "Mjollnir", "2/5"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/wish item:magic lamp", /plain oil lamp/],
  ["/wish item:Orb of Fate", /never wish for this artifact/],
  ["/wish item:Uruk-hai shield", /does not recognize/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["/wish game:evilhack item:Grayswandir", /Assuming you have wished for no artifact before/],
  ["/wish game:evilhack item:Grayswandir wishes:2", /hostile owner.*wasted/s],
  ['/wish game:evilhack item:"Eye of the Aethiopica"', /hostile owner comes with it.*blasts you/s],
  ["/wish game:brass item:Grayswandir wishes:3", /crashed NetHack brass 635a6b7/s],
  ["/wish game:dnethack item:Grayswandir", /not from a wand/s],
  ["/wish game:dnethack item:Stormbringer alignment:lawful", /only the chaotic.*another wish/s],
  ['/wish game:dnethack item:"Orb of Fate" role:Wizard', /never wish/s],
  ["/wish game:dnethack item:figurine monster:newt", /not covered/s],
  ['/wish game:hackem item:"Frost Brand" role:"Flame Mage"', /evades the grasp of any Flame Mage/s],
  ['/wish game:slashthem item:"Pick of the Grave"', /Safe|You get it/s],
  ["/wish game:xnethack item:Grayswandir artifacts:5", /do not depend on artifacts/s],
  ["/wish game:splicehack item:Sunsword exists:true", /drawn anew/s],
  ['/wish game:xnethack item:"gray dragon scales"', /comes as \+0/s],
])("in a variant, %s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each(wishing.games)("in $id, the artifacts whose base is drawn are real", (game) => {
  const names = game.tables.artifacts().map(({ name }) => name);
  expect((wishing.rulesIn(game).drawnBases ?? []).filter((name) => !names.includes(name))).toEqual([]);
});

test.each([
  ['/wish item:"bag of holding" enchantment:3', "Not taken into account: enchantment"],
  ['/wish item:"long sword" exists:true wishes:2', "Not taken into account: wishes and exists"],
  ['/wish item:"long sword" count:3', "only one, as it does not stack"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).line).toContain(wanted);
});
