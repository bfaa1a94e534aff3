// What the recordings do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { toAnswer } from "../../src/reply/answer.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["self constitution:13 hp:21", /Risky: 10% to die/],
  ["self", /The shock can kill at 30 HP or less/],
  ["self into:xorn level:2", /4% to die.*Reach level 3 first/s],
  ["self into:Woodland-elf race:elf", /of your own race/],
  ["self into:Medusa", /not a form that you can take/],
  ["self race:doppelganger game:slashem", /other rules/],
  ['pile item:"tin whistle" want:"magic lamp"', /never makes magic lamp/],
  ['pile item:"wand of polymorph"', /never affects it/],
  ['pile item:"7 potions of water"', /In stacks of 4 the loss is 11.9%/],
  ["pile item:dagger game:slashem", /hazy/],
  ['pile item:dagger want:"magic marker"', /keeps its class/],
  ['pile item:"food ration"', /not covered/],
  ['pile item:"Bell of Opening"', /not covered/],
  ["pile item:dagger count:2 stacks:2", /cannot both/],
])("/polymorph %s says %s", async (options, wanted) => {
  expect((await answer(`/polymorph ${options}`)).text).toMatch(wanted);
});

test.each([
  ['wearing:"amulet of unchanging"', "self", /^Unchanging stops every polymorph/],
  ['wearing:"cloak of magic resistance"', "self", /Magic resistance stops a polymorph trap, but not/],
  ['wearing:"ring of polymorph control"', "self", /^With polymorph control there is no shock/],
  ['wearing:"ring of polymorph control"', "self into:xorn", /^It cannot kill you/],
  ['wearing:"red dragon scale mail"', "self", /^Worn dragon armor skips the shock/],
])("for a hero with %s, /polymorph %s says %s", async (hero, options, wanted) => {
  const pythia = new Pythia();
  await pythia.line(`/hero set ${hero}`);
  expect(toAnswer(await pythia.line(`/polymorph ${options}`)).line).toMatch(wanted);
});

testHearing([["chance of system shock if I polymorph in an amulet of unchanging", /status:unchanging/]]);
