// What the recordings do not cover.

import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { toAnswer } from "../../src/reply/answer.ts";

test.each([
  ['/spell cast spell:"force bolt" wearing:"plate mail, fedora"', /Without the plate mail: 0% Fail/],
  ["/spell cast spell:identify", /At Basic in divination spells: 0% Fail/],
  ["/spell cast spell:identify role:Valkyrie skill:expert", /cannot train divination spells past Unskilled/],
  ["/spell cast spell:identify pw:14", /No: it takes 15 Pw, and you have 14/],
  ['/spell cast spell:light pw:5 wearing:"Amulet of Yendor"', /No: it takes at least 6 Pw/],
  ["/spell read book:dig status:dull,lenses,half-physical game:3.4.3", /does not depend on dull or half-physical\./],
  ["/spell read book:dig status:dull,half-physical", /^(?!.*does not depend)/s],
  ["/spell cast spell:light status:confused", /No: confused, you always fail/],
  ["/spell cast spell:light pw:0 skill:skilled game:slashem", /missing energy from your HP/],
  ["/spell read book:fod int:16 level:8 hp:20", /Dangerous: 2.1% to die; 50% to learn it.*80 turns.*reach level 28/],
  ["/spell read book:fod", /it can kill at 25 HP or less/],
  ["/spell read book:light", /Safe: you learn it.*\n.*"dull" one can put you to sleep/],
  ['/spell read book:"cursed spellbook of light"', /Don't: you cannot learn it/],
  ["/spell read book:fod game:slashem", /Safe.*\n.*a charge left in it/],
  ['/spell read book:"spellbook of fireball (0:0)" int:10 game:slashem', /55% to learn it/],
  ['/spell read book:"level 5" int:16 level:8', /a level 5 spellbook\nRisky: 70% to learn it.*for \d+ to \d+ turns/],
  ["/spell read cursed level 2 spellbook", /a level 2 spellbook\nDon't/],
  ["/spell read lvl 7 spellbook", /a level 7 spellbook/],
  ["/spell read level 8 spellbook", /a book's level is from 1 to 7/],
  ["/spell read book:light charges:2", /no charges in NetHack 5.0.0/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ['/spell cast spell:light wearing:"robe of weakness" game:slashem', /robe of weakness is not covered/],
  ['/spell cast spell:"acid stream"', /not in NetHack 5.0.0/],
  ['/spell read book:"Book of the Dead"', /teaches no spell/],
  ["/ask can I cast charm monster while stunned", /Not taken into account/],
])("%s is refused with %s", async (line, wanted) => {
  expect((await answer(line)).error).toMatch(wanted);
});

test.each([
  ["failure rate for extra healing, skilled in healing", /spell cast spell:"extra healing" .*skill:skilled/],
  ["can I cast sleep in a cloak of protection", /spell cast spell:sleep wearing:"cloak of protection"/],
  ["can I read a level 5 spellbook at xl 8 with int 16", /spell read book:"level 5" level:8 int:16/],
  ["I'm a level 12 wizard, is a cursed level 7 book safe", /spell read book:"level 7" buc:cursed .*level:12/],
  ["I have no identify, can I read this level 6 spellbook", /spell read book:"level 6"/],
  ["chance to read a 3rd level spellbook", /spell read book:"level 3" .*level:10/],
  ["the price says the spellbook is level 4, safe to read at level 6?", /spell read book:"level 4" level:6/],
  ["can I read a level 7 spellbook of cancellation at xl 20", /spell read book:cancellation level:20/],
  ["can I read a spellbook of dig with sleep resistance", /spell read book:dig status:sleep-resistance/],
])("%s is heard as %s", async (question, wanted) => {
  expect((await answer(`/ask question:"${question}"`)).command).toMatch(wanted);
});

test("a spellbook's card leads to both, and a blank one to neither", async () => {
  const lines = async (name) => (await new Pythia().line(`/item ${name}`)).actions.map(({ line }) => line).join();
  expect(await lines("spellbook of dig")).toMatch(/spell cast spell:dig.*spell read book:dig/);
  expect(await lines("spellbook of blank paper")).not.toContain("/spell");
});

test("a saved hero supplies the skill in the spell's school, the armor and the resistances", async () => {
  const pythia = new Pythia();
  await pythia.line('/hero set role:Monk level:9 wis:12 skills:"healing skilled" wearing:"leather gloves, lenses"');
  const asked = async (line) => toAnswer(await pythia.line(line)).command;
  expect(await asked("/spell cast extra healing")).toMatch(/skill:skilled.*leather gloves/);
  expect(await asked("/spell cast dig")).toContain("skill:unskilled");
  expect(await asked("/spell read cancellation")).toContain("lenses,gloves,poison-resistance,sleep-resistance");
});
