// What the recordings do not cover.
import { expect, test, vi } from "vitest";
import { threat } from "../../commands/threat/command.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { execute } from "../../src/command/execute.ts";
import { parseLine } from "../../src/command/line.ts";
import { answer } from "../../src/index.ts";
import { at } from "../../src/lists.ts";
import { threats } from "../../src/mechanics/threat/games.ts";
import type { Scene } from "../../src/mechanics/threat/scene.ts";
import { roundOdds } from "../../src/mechanics/threat/threat.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["monster:'killer bee' ac:20 game:3.6.7", "died", "yes", "1/240"],
  ["monster:cockatrice ac:20 mc:3 game:3.6.7", "stoning", "yes", "1/30"],
  ["monster:catoblepas game:slashem", "died", "yes", "3/16"],
  ["monster:'water nymph' monster-status:cancelled", "stolen", "no", "1"],
  ["monster:'quantum mechanic' ac:20 hp:1 game:3.6.7", "died", "no", "1"],
])("%s: %s is %s with chance %s", async (options, quantity, value, chance) => {
  expect((await answer(`/threat ${options.replaceAll("'", '"')}`)).odds[quantity][value]).toBe(chance);
});

test.each([
  ["monster:mumak ac:2 hp:45", /Low risk: 4\.6% to die in one round\. 2 attacks .* 60 at worst/],
  ["monster:mumak", /Assuming a hero with level 10, AC 10 and HP to spare/],
  ["monster:vampire mc:2 game:3.6.7", /\n2 in 15 \(13\.3%\) to lose a level/],
  ["monster:troll hp:20 turns:20", />99\.999% to die in 20 turns/],
  ["monster:soldier", /that it wields nothing/],
  ["monster:cockatrice hp:90 mc:3", /to start turning to stone.*never stops stoning/s],
  ["monster:Medusa hp:500 status:poison", /\nNot counted: her gaze/],
  ["monster:arch-lich hp:500", /\nNot counted: its spells/],
  ["monster:'giant eel' hp:90", /drowning, if it grabs you from water/],
  ["monster:'soldier ant' game:3.4.3", /1 or 2 rounds a turn.*poison resistance.*MC 3 would stop 98%/s],
  ["monster:'floating eye'", /no melee attack.*when you hit it/s],
  ["monster:jackal monster-weapon:dagger", /no weapon attack/],
  ["monster:soldier monster-weapon:dagger skill:expert game:3.6.7", /skill changes nothing/],
  ["monster:succubus game:3.6.7", /no odds for a seduction attack/],
  ["monster:soldier monster-weapon:Excalibur", /artifact .* not covered/],
  ["monster:soldier monster-weapon:'poisoned dart'", /poisoned weapon/],
  ["monster:soldier monster-weapon:apple", /not a weapon/],
  ["monster:jackal monster-status:fast,slow", /both fast and slow/],
])("%s says %s", async (options, wanted) => {
  expect((await answer(`/threat ${options.replaceAll("'", '"')}`)).text).toMatch(wanted);
});

test.each(["vampire hp:20 level:3", '"purple worm" hp:90 turns:6', '"mind flayer" hp:12 int:5 game:3.4.3'])(
  "a roll against %s has values that the odds allow",
  async (options) => {
    for (const seed of "abcdefgh") {
      const { odds, roll } = await answer(`/threat monster:${options} seed:${seed}`);
      for (const [name, value] of Object.entries(roll.values)) expect(odds[name]).toHaveProperty([String(value)]);
    }
  },
);

test.each(["marilith hp:20 ac:-9 monster-weapon:axe", "vampire hp:9 level:2 ac:-3", '"mind flayer" hp:9 int:5 ac:-4'])(
  "one turn of %s at your own speed has the exact odds of one round",
  async (options) => {
    const round = (await answer(`/threat monster:${options} game:3.6.7`)).odds;
    const turn = (await answer(`/threat monster:${options} game:3.6.7 turns:1`)).odds;
    for (const [name, chances] of Object.entries(round)) {
      for (const [value, fraction] of Object.entries(chances)) {
        const [ways, outOf = 1] = fraction.split("/").map(Number);
        expect(Number(turn[name][value]), `${name} ${value}`).toBeCloseTo(ways / outOf, 9);
      }
    }
  },
);

test("a round that begins in an eel's grip can drown at any HP", () => {
  const game = at(threats.games, 0);
  const scene: Scene = {
    foe: { monster: game.tables.monster("giant eel"), level: 5, status: new Set(["in-water"]) },
    you: {
      ac: 20,
      mc: 0,
      level: 5,
      levelHp: 0,
      int: 9,
      dexterity: 9,
      constitution: 9,
      skill: "basic",
      status: new Set(),
    },
    rules: threats.rulesIn(game),
  };
  expect(roundOdds(scene, true).values).toEqual([{ damage: "fatal", held: false }]);
  expect(String(roundOdds(scene, false).chance(({ held }) => held))).toBe("1/10");
});

test.each([
  ['monster:"soldier ant" ac:-5 turns:10', false],
  ['monster:"master mind flayer" ac:-20', false],
  ['monster:"master mind flayer" ac:-20 turns:3', true],
  ["monster:Yeenoghu turns:20", true],
])("whether %s is left to a worker: %s", async (options, isSlow) => {
  const offload = vi.fn();
  const game = at(threats.games, 0);
  await execute(parseLine(`/threat ${options}`, [threat]), { commands: [threat], game, offload });
  expect(offload.mock.calls.length > 0).toBe(isSlow);
});

const HEROES = ["level:1 ac:10 hp:12", "level:30 ac:-30 mc:3 hp:300 status:poison,drain,free-action,helmet"];

test.each(threats.games)("every monster of $id gives an answer or a clear reason", async (game) => {
  const pythia = new Pythia();
  for (const { name, form } of game.tables.monsters()) {
    for (const hero of HEROES) {
      const { error, lead } = await pythia.line(
        `/threat monster:"${name}${form ? ` (${form})` : ""}" ${hero} game:${game.id}`,
      );
      if (error) expect(lead, name).toMatch(/no odds for a (seduction|polymorph) attack/);
      else expect(lead, name).toMatch(/^(?!.*(NaN|undefined|Infinity)).*(damage|to die|no melee attack)/);
    }
  }
});

testHearing([
  ["how hard does a level 15 minotaur hit me at AC -10", /monster-level:15 .* level:10/],
  ["a dwarf with a mattock is next to me, I have 22 hp and AC 5, can he kill me", /monster-weapon:"dwarvish mattock"/],
  ["I'm wearing a cloak of protection, chance a vampire drains me at AC -5", /^\/threat .*mc:3/],
]);
