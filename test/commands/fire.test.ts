// What the recordings do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { MONSTERS } from "../../src/command/options/names.ts";
import { findGame } from "../../src/games/find.ts";
import { answer } from "../../src/index.ts";
import { testHearing } from "../support/asked.ts";

const RANGER = 'missile:"elven arrow" weapon:"elven bow" role:Ranger race:elf skill:expert';

test.each([
  [`monster:troll ${RANGER}`, /1 to 5 elven arrows, each \d+% to hit; [\d.]+ damage a volley on average; dead in/],
  [`monster:troll ${RANGER}`, /base 1, expert \+2, Ranger \+1, elf \+1/],
  ["monster:troll missile:daggers role:Wizard skill:expert", /1 to 2 daggers.*expert \+2, Wizard -1/s],
  ["monster:troll missile:arrow", /Thrown by hand: to shoot it, add weapon:bow/],
  ["monster:troll missile:arrow weapon:crossbow", /crossbow does not launch an arrow/],
  ["monster:troll missile:dagger distance:9", /Out of range: your dagger flies 8 squares/],
  ['monster:troll missile:"crossbow bolt" weapon:crossbow distance:13 game:slashem', /flies 12 squares/],
  ['monster:troll missile:"cursed dart"', /can slip/],
  ['monster:troll missile:"poisoned dagger" game:3.6.7', /cannot be poisoned/],
  ['monster:troll missile:"2 daggers" skill:expert', /stack is taken to be ample/],
  ["monster:troll missile:mace skill:expert", /a mace does not stack/],
  ['monster:"gas spore" missile:dagger distance:1', /explodes when it dies, for 4 to 24/],
  ['monster:"gas spore" missile:dagger', /explodes when it dies.* to all beside it/],
  ["monster:shade missile:dagger", /cannot hurt it: a shade needs/],
  [`monster:shade ${RANGER}`, /flies through a shade/],
  ["monster:xorn missile:rock weapon:sling", /cannot hurt it: stones do nothing/],
  ['monster:Angel missile:arrow weapon:"+7 bow" level:30 game:slashem', /the missile itself must be \+\d/],
  ["monster:Demogorgon missile:dagger level:1 luck:-5", /You cannot hit it/],
  ["monster:troll missile:dagger level:30", /More is wasted/],
  ["monster:troll missile:dagger", /Assuming level 10, Valkyrie, basic skill/],
  [`monster:troll ${RANGER} seed:a`, /It has \d+ HP, and dies.*Volley 1/s],
])("/fire %s says %s", async (options, wanted) => {
  expect((await answer(`/fire ${options}`)).text).toMatch(wanted);
});

test.each([
  ["missile:Mjollnir", /throwing an artifact/],
  ["missile:boomerang", /boomerang is not covered/],
  ["missile:ruby weapon:sling", /only rock and flint/],
  ['missile:"potion of acid"', /potion of acid is not covered/],
  ['missile:"food ration"', /is not a weapon/],
  ["missile:none", /name what you shoot/],
  ["missile:bullet weapon:pistol game:slashem", /firearms/],
  ['missile:"frag grenade" game:slashem', /explosives/],
  ['missile:"crossbow bolt" weapon:Hellfire game:slashem', /Hellfire is not covered/],
  ["missile:arrow weapon:Plague game:slashem", /Plague is not covered/],
  ["missile:dagger race:drow game:slashem", /drow/],
  ["missile:dagger status:gauntlets-of-power,gauntlets-of-fumbling", /one pair/],
])("/fire %s is refused: %s", async (options, wanted) => {
  expect((await answer(`/fire monster:troll ${options}`)).error).toMatch(wanted);
});

test("a stone is not thrown at a unicorn, but may be at a horse", async () => {
  expect((await answer('/fire monster:"white unicorn" missile:rock')).error).toMatch(/unicorn/);
  expect((await answer("/fire monster:horse missile:rock")).error).toBeFalsy();
});

test("a saved hero gives the launcher, the missile's skill and the gauntlets", async () => {
  const pythia = new Pythia();
  await pythia.line('/hero set weapon:"+2 bow" skills:"bow expert, dagger skilled" wearing:"gauntlets of power"');
  const said = async (missile: string) => JSON.stringify((await pythia.line(`/fire troll missile:${missile}`)).lines);
  expect(await said("arrow")).toMatch(/expert \+2.*bow \+2, gauntlets -2/);
  expect(await said("dagger")).toMatch(/skilled \+1/);
});

test.each([
  'monster:troll missile:"poisoned +2 dart" skill:expert monster-status:asleep,paralyzed level:1',
  'monster:vampire missile:"+3 wooden stake" skill:expert game:slashem',
])("in /fire %s, the count of volleys starts from the exact chance to kill", async (options) => {
  const { odds } = await answer(`/fire ${options}`);
  const [ways, outOf] = odds.killed.yes.split("/").map(Number);
  expect(Number(odds.volleys[1])).toBeCloseTo(ways / outOf, 10);
  expect(Object.values(odds.volleys).reduce((total: number, each) => total + Number(each), 0)).toBeCloseTo(1, 9);
});

test.each([
  ["I fire my +2 arrows from a bow at a troll, do they hit", true],
  ["chance to hit a troll with arrows from my bow", true],
  ["does a fire ant resist my long sword", false],
  ["I have fire resistance, damage with a long sword against a red dragon", false],
  ["can I one-shot a newt with a dagger", false],
  ["can a soldier throw daggers at me", false],
])("whether %s is about a volley: %s", async (question, wanted) => {
  expect(/^\/fire /.test((await answer(`/ask question:"${question}"`)).command ?? "")).toBe(wanted);
});

const HEROES = ["missile:dagger level:1 strength:8", `${RANGER.replace('"elven', '"+7 elven')} level:30 luck:13`];
const ANSWER =
  /^(1 .+ [<>\d.]+% to hit; [\d.]+ damage a volley on average; [a-z\d ():%]+|You cannot (hit|hurt) it: .+)\.$/;

test.each(["3.4.3", "3.6.7", "5.0.0", "slashem"])("every monster of %s has an answer or a reason", async (id) => {
  const pythia = new Pythia();
  for (const monster of findGame(id).value.tables.monsters()) {
    for (const hero of HEROES) {
      const { error, lead } = await pythia.line(`/fire game:${id} monster:"${MONSTERS.show(monster)}" ${hero}`);
      if (error) expect(error).toMatch(/cannot be fought/);
      else expect(lead).toMatch(ANSWER);
    }
  }
});

testHearing([
  ["throwing +2 daggers at a level 9 owlbear at xl 11", /(?=.*monster-level:9)(?=.* level:11)/],
  ["will my darts hit a floating eye from 2 squares away", /^\/fire .*missile:dart distance:2/],
]);

test("a sleeping monster is one that is asleep", async () => {
  expect((await answer('/fire monster:"sleeping troll" missile:dagger')).command).toContain("monster-status:asleep");
});

test("a count is the stack's only before the missile", async () => {
  expect((await answer('/fire monster:"3 trolls" missile:"12 daggers"')).text).toContain("Not taken into account: 3.");
});
