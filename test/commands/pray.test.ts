// What the recordings do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { lineOf } from "../../src/reply/line.ts";

test.each([
  ["/pray safe after:start since:199 trouble:minor", "safe", "no", "1"],
  ["/pray safe after:start since:200 luckstone:cursed luck:3", "safe", "yes", "1"],
  ["/pray safe since:9000 status:undead", "safe", "yes", "9/10"],
  ["/pray boon luck:10 luckstone:blessed", "boon", "crowning", "2/9"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  [
    "/pray safe since:500",
    /^.*\nRisky: 66\.\d% safe.*Minor trouble.*Major trouble, 87.*90% in 386 more turns.*If it is not safe/s,
  ],
  ["/pray safe since:500 trouble:none", /^(?!.*Major trouble)/s],
  ["/pray safe since:500 anger:1", /Don't: your god is angry, whatever the timeout/],
  [
    "/pray safe since:500 hp:10 max-hp:50 level:5",
    /87\.5% safe in major trouble\. 10 HP is major trouble \(10 or less\)/,
  ],
  ["/pray safe since:500 hp:10 max-hp:50 game:3.4.3", /66\.2% safe.*10 HP is not major trouble: that takes 7 or less/],
  ["/pray safe since:500 hp:10 max-hp:50", /Assuming .*level 10/],
  ["/pray safe since:500 hp:3 status:undead alignment:chaotic", /no trouble while you are polymorphed/],
  ["/pray safe since:500 hp:6", /needs max-hp/],
  ["/pray safe since:500 hp:60 max-hp:50", /at most max-hp/],
  [
    "/pray safe since:500 altar:lawful",
    /^(?!.*more turn).*Don't: you are on another god's altar.*taken to be neutral/s,
  ],
  ["/pray safe since:500 place:gehennom", /Don't: you are in Gehennom.*90%.*Wrath/s],
  ["/pray safe since:9000 since-wish:49", /after a wish\nDon't: it is too soon/],
  ["/pray safe since:50 wishes:1 since-wish:60", /since-wish must be at most since/],
  ["/pray safe now:5400", /now needs turn/],
  ["/pray safe turn:900 now:800", /must not be before/],
  ["/pray boon luckstone:cursed", /a cursed one is a trouble/],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["hp:7 max-hp:60", "", /safe in major trouble\. 7 HP is major trouble/],
  ["hp:40 max-hp:60", "", /with no trouble\. 40 HP is not major trouble/],
  ["hp:40 max-hp:60", "hp:8", /8 HP is major trouble \(10 or less\)/],
  ["hp:40", "", /with no trouble.*hp \(40\) does not fit/],
])("a hero with %s who asks %s hears %s", async (hero, typed, wanted) => {
  const pythia = new Pythia();
  await pythia.line(`/hero set ${hero}`);
  expect(lineOf(await pythia.line(`/pray safe since:500 ${typed}`))).toMatch(wanted);
});
