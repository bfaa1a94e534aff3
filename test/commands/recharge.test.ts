// What the recordings do not cover.

import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ['item:"wand of cold" recharged:3 hp:30', /Risky: 27 in 343 \(7\.9%\) that it explodes.*1\.9% that you die/],
  ['item:"wand of wishing (1:0)"', /Don't: it explodes/],
  ['item:"wand of wishing"', /Safe: it ends with 1 charge\..*never recharged.*down to 0 first/s],
  ['item:"+3 ring of protection" source:blessed', /3 in 7.*ends at \+4 to \+6/],
  ['item:"magic marker (1:40)"', /No: a marker can be recharged only once/],
  ['item:"magic lamp"', /No: it cannot be charged/],
  ['item:"wand of fire" source:cursed charges:3', /Don't: cursed charging/],
  ['item:"wand of death (1:2)" hp:10 game:3.4.3', /a maximum of 10 HP \(the blast grows/],
  ['item:"wand of death (4:2)" game:slashem', /as if you broke it/],
  ['item:"wand of death (4:0)" game:slashem', /explodes, harmlessly/],
  ['item:"+2 wand of fire"', /Not taken into account: the enchantment/],
  ['item:"crystal ball" source:blessed', /It ends blessed, with 7 charges/],
  ['item:"red lightsaber" charges:200 game:slashem', /950 turns of power/],
])("/recharge %s says %s", async (options, wanted) => {
  expect((await answer(`/recharge ${options}`)).text).toMatch(wanted);
});

test.each([
  ["3.4.3", undefined],
  ["3.6.7", "1/10"],
])("in %s a blessed wand of nothing reaches 15 with chance %s", async (game, chance) => {
  expect((await answer(`/recharge item:"wand of nothing" source:blessed game:${game}`)).odds.charges[15]).toBe(chance);
});

test.each([
  ['item:"wand of fire" charges:100', /from -1 to 99/],
  ['item:"tinning kit" charges:-1', /from 0 to 99/],
  ['item:"ring of protection" charges:2', /Give its enchantment/],
])("/recharge %s is refused", async (options, wanted) => {
  expect(await answer(`/recharge ${options}`)).toMatchObject({ ok: false, text: expect.stringMatching(wanted) });
});

test.each([
  ["is it safe to recharge a wand of digging for the 3rd time", /recharged:2/],
  ["can a magic marker be recharged twice", /recharged:1/],
  ["should I read a cursed scroll of charging on my blessed wand of fire", /source:cursed buc:blessed/],
])("%s is heard", async (question, wanted) => {
  expect((await answer(`/ask question:"${question}"`)).command).toMatch(wanted);
});

test("half physical damage is said to do nothing where the game ignores it", async () => {
  const text = async (game) =>
    (await answer(`/recharge item:"wand of cold" recharged:3 status:half-physical game:${game}`)).text;
  expect(await text("3.4.3")).toMatch(/does not soften/);
  expect(await text("3.6.7")).not.toMatch(/does not soften/);
});

test("a roll that is handed over does not claim that the asker chose its seed", async () => {
  expect((await answer('/recharge item:"crystal ball" roll:true')).text).toMatch(/^Seed (?!chosen)/m);
});

test("earlier recharges of a tool that does not wear out are named as idle", async () => {
  expect((await answer('/recharge item:"tinning kit (3:10)"')).text).toContain("Earlier recharges make no difference");
});
