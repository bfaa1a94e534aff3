import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { heroFrom } from "../../src/command/saved-hero.ts";
import { gameById } from "../../src/games/games.ts";
import { derive } from "../../src/hero/derive.ts";
import { answer } from "../../src/index.ts";

const derived = (id, saved) => derive(heroFrom(saved, gameById(id)), gameById(id));

test.each([
  ["3.4.3", "cloak of magic resistance", 3],
  ["3.6.7", "cloak of magic resistance", 1],
  ["3.6.7", "cloak of magic resistance, ring of protection", 2],
  ["5.0.0", "cloak of magic resistance, amulet of guarding", 3],
  ["5.0.0", "none", 0],
  ["evilhack", "cloak of protection", undefined],
])("in %s, %s gives magic cancellation %s", (id, wearing, mc) => {
  expect(derived(id, { wearing }).mc).toBe(mc);
});

test.each([
  ["5.0.0", { wearing: "yellow dragon scale mail" }, "petrification", true],
  ["3.6.7", { wearing: "yellow dragon scale mail" }, "petrification", false],
  ["3.6.7", { wearing: "shield of reflection" }, "reflection", true],
  ["3.6.7", { weapon: "Magicbane" }, "magic-resistance", true],
  ["3.6.7", { role: "Valkyrie", level: 1 }, "stealth", true],
  ["5.0.0", { role: "Valkyrie", level: 2 }, "stealth", false],
  ["evilhack", { role: "Valkyrie", intrinsics: "fire" }, "fire", true],
])("in %s, %o has %s: %s", (id, saved, property, has) => {
  expect(derived(id, saved).has(property)).toBe(has);
});

test("gear and skills are saved as they would be typed", async () => {
  const { facts } = await new Pythia().line(
    '/hero set weapon:"a - a blessed very rusty +3 long sword named Excalibur (weapon in hand)" ' +
      'wearing:"c - an uncursed +2 pair of speed boots (being worn), 2 rings of protection; AoLS" ' +
      'skills:"Long Sword [Skilled], basic in attack spells, bare handed combat grand master" ' +
      'status-line:"Ann the Stripling St:18/03 Dx:12 Co:18 In:7 Wi:9 Ch:8 Lawful HP:12(16) AC:-6 Xp:1"',
  );
  expect(facts).toMatchObject({
    weapon: "blessed very rusty +3 Excalibur",
    wearing: "uncursed +2 speed boots, ring of protection, amulet of life saving",
    skills: "long sword skilled, attack basic, bare hands grand master",
    ...{ strength: "18/03", dexterity: 12, constitution: 18, wis: 9, hp: 12, "max-hp": 16, ac: -6 },
  });
});

test.each([
  ["wearing:plate mail, leather armor", /cannot be worn together/],
  ["wearing:long sword", /long sword cannot be worn/],
  ["skills:long sword", /needs a skill and a rank/],
  ["skills:axe basic, axe expert", /both basic and expert/],
  ["hp:30 max-hp:20", /cannot be over max-hp/],
  ["strength:19/50", /strength must be/],
])("/hero set %s is refused", async (options, cause) => {
  expect((await answer(`/hero set ${options}`)).error).toMatch(cause);
});

test('an item with "and" in its name is one piece', async () => {
  const reply = await new Pythia().line('/hero set game:dnethack wearing:"wind and fire wheels, cloak and helmet"');
  expect(reply.facts.wearing).toBe("wind and fire wheels, cloak, helmet");
});
