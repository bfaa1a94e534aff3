// What the recordings do not cover.
import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

test.each([
  ["/hallucination quaff buc:cursed game:dnethack", "sanity", "-1", "1"],
  ["/hallucination quaff buc:cursed", "turns", "1099", "1/200"],
  ["/hallucination quaff buc:cursed status:diluted game:hackem", "turns", "999", "1/100"],
  ["/hallucination quaff status:resistant game:slex", "identified", "yes", "1"],
])("%s: %s is %s with chance %s", async (line, quantity, value, chance) => {
  expect((await answer(line)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["/hallucination mix dip:booze into:healing", "must be hallucination"],
  ['/hallucination mix dip:booze into:"gain level" game:unnethack', "by their colors"],
  ['/hallucination mix dip:booze into:"gain level" game:slashthem', /No recipe, and 1 in 3.*\n.*no lab coat/],
  ["/hallucination mix dip:unihorn into:hallu game:dnethack", "a coated horn, and no water"],
  ["/hallucination info game:hackem", "1 time in 10, for 4 to 20 damage"],
])("%s says %s", async (line, wanted) => {
  expect((await answer(line)).text).toMatch(wanted);
});

test.each([
  ["drinking a potion of hallucination while wielding Excalibur, how long", /^600 to 799 turns/],
  ["I have poison resistance, how long does a potion of hallucination last", /^600 to 799 turns/],
  ["I quaffed hallucination while already hallucinating, how long now", /^600 to 799 more turns/],
  ["dip cursed booze into gain energy", /^A cursed potion always explodes/],
  ["how do I cure hallucination from a potion", /^Apply a noncursed unicorn horn/],
  ["does a potion of hallucination identify itself", /^Quaffing identifies it, unless/],
  ["how common are potions of hallucination", /of random potions/],
  ["can a blessed potion of hallucination enlighten me in 3.6.7", /^It never enlightens/],
  ["chance of enlightenment from a potion of hallucination in 3.6.7", /^It never enlightens/],
  ["does the oracle carry a potion of hallucination in xnethack", /^The Oracle carries one/],
  ["do monsters throw potions of hallucination in evilhack", /^Monsters can start with it/],
  ["can I coat my dagger with a potion of hallucination in dnethack", /^It coats a weapon/],
  ["can a wizard start with a potion of hallucination", /^No role starts with one/],
  ["what happens if I dilute a potion of hallucination", /^One dip in water dilutes it/],
])("%s", async (question, wanted) => {
  expect((await answer(`/ask ${question}`)).line).toMatch(wanted);
});

test("gold dragon scales resist it too in 5.0.0", async () => {
  expect((await answer("/hallucination info section:artifacts")).line).toContain("gold dragon scales");
});
