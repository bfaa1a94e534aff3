// What the recordings do not cover.
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { answer } from "../../src/index.ts";
import { fighting } from "../../src/mechanics/fight/games.ts";
import { monsterName } from "../../src/names/things.ts";
import { toAnswer } from "../../src/reply/answer.ts";
import { testHearing } from "../support/asked.ts";
import { MAX_SURPRISE, surprise } from "../support/statistics.ts";

test.each([
  ["mumak", /Dangerous: [\d.]+% to die; you win.*\nAssuming level 10, 77 HP, AC 10 and bare hands/],
  ['mumak level:8 hp:70 ac:0 weapon:"+2 long sword"', /you win [\d.]+%, losing about \d+ HP \(90%: \d+ to \d+\)/],
  ["newt monster-hp:1 level:30 weapon:dagger", /Safe: you win 100%, unhurt/],
  ["newt hp:500 weapon:dagger level:1", /<0\.001% to die; you win >99\.999%/],
  ["lichen weapon:dagger", /its blows cannot hurt you/],
  ["shadow wolf weapon:dagger game:slashem", /you cannot hurt it.*It takes a \+\d weapon/s],
  ["troll", /⚠ Not counted: its regeneration.*that it is unarmed/s],
  ["werewolf", /the help that it summons/],
  ["giant eel", /drowning/],
  ["jackal monster-weapon:dagger", /its weapon changes nothing/],
  ["cockatrice", /⚠ .*stone.*\nNo odds of winning.*Each swing: [\d.]+% to die.*Each round: .*stone.*You: .*It: /s],
  ["floating eye status:reflection", /^(?!.*Each swing)/s],
  ["floating eye roll:true", /Nothing was rolled/],
  ["succubus game:3.6.7", /^(?!.*summons).*no odds for its attacks/s],
  ["newt hp:100000 monster-hp:5000 ac:-10 luck:-13 level:1 strength:3", /too long to work out/],
])("/fight %s says %s", async (options, wanted) => {
  expect((await answer(`/fight ${options}`)).text).toMatch(wanted);
});

test("a fight that is not followed has the figures of one exchange, and no Roll button", async () => {
  const { odds } = await answer("/fight cockatrice");
  expect(odds.won).toBeUndefined();
  expect(odds.swings).toEqual((await answer("/attack cockatrice")).odds.swings);
  expect(odds.stoning).toEqual((await answer("/threat monster:cockatrice")).odds.stoning);
  expect((await new Pythia().line("/fight cockatrice")).actions.map(({ verb }) => verb)).not.toContain("roll");
});

test.each([
  "owlbear weapon:Stormbringer level:7 hp:40 ac:3 status:fast game:5.0.0",
  '"soldier ant" weapon:katana level:6 hp:30 ac:3 status:very-fast game:3.4.3',
])("rolls of %s agree with its odds", async (options) => {
  const [line, trials] = [`/fight monster:${options}`, 200];
  let wins = 0;
  for (let seed = 0; seed < trials; seed++) wins += (await answer(`${line} seed:${seed}`)).roll.values.won === "yes";
  expect(surprise(wins, trials, Number((await answer(line)).odds.won.yes))).toBeLessThan(MAX_SURPRISE / 2);
});

test("a monster's card offers a fight only where there is one, and a fight's buttons answer", async () => {
  const pythia = new Pythia();
  const button = async (game) =>
    (await pythia.line(`/monster mumak game:${game}`)).actions.find(({ label }) => label === "Fight it");
  expect(await button("evilhack")).toBeUndefined();
  const { line } = await button("slashem");
  const { actions } = await pythia.line(`${line} status:fast,shield,poison,boots weapon:mace skill:expert`);
  for (const each of actions) expect((await pythia.line(each.line, { verb: each.verb })).error).toBeUndefined();
});

test.each([
  ["can I take on a mumak", /^\/fight monster:mumak/],
  ["can I beat a mumak", /^\/fight monster:mumak/],
  ["can I melee a mumak", /^\/fight monster:mumak/],
  ["can I beat a mumak with 50 hp, it has 20 hp", /^\/fight (?=.* hp:50)(?=.*monster-hp:20)/],
  ["can I beat a level 9 mumak at xl 6", /^\/fight (?=.* level:6)(?=.*monster-level:9)/],
  ["can I beat a soldier wielding a spear with my katana", /^\/fight (?=.*monster-weapon:spear)(?=.* weapon:katana)/],
  ["can I take on a soldier ant with speed boots and poison resistance", /^\/fight .*very-fast,.*poison/],
  ["how do I beat a mumak", /^\/monster/],
])("/ask %s", async (question, wanted) => {
  expect((await answer(`/ask ${question}`)).command).toMatch(wanted);
});

const HEROES = [
  "level:1 hp:12 ac:9 strength:8 skill:unskilled",
  'level:25 hp:250 ac:-30 weapon:"+7 Grayswandir" offhand:"+7 katana" skill:expert luck:13 mc:3 status:very-fast',
];
/** SWEEP=1 takes every monster. */
const STRIDE = process.env.SWEEP ? 1 : 13;

test.each(fighting.games.map((game) => [game.id, game]))(
  "monsters of %s get odds or a reason",
  async (id, game) => {
    const faults = [];
    for (const monster of game.tables.monsters().filter((_, i) => i % STRIDE === 0)) {
      for (const hero of HEROES) {
        const { ok, error, text, odds } = await answer(`/fight monster:"${monsterName(monster)}" ${hero} game:${id}`);
        const total = Number(odds?.won?.yes ?? 0) + Number(odds?.won?.no ?? 0);
        const isClear = odds?.won ? Math.abs(total - 1) < 1e-9 : /cannot follow its|Nobody wins/.test(text);
        if (!ok || !isClear || /NaN|undefined|Infinity/.test(text))
          faults.push(`${monster.name}, ${hero}: ${error ?? text}`);
      }
    }
    expect(faults).toEqual([]);
  },
  120_000,
);

test("with a saved hero, the monster is enough", async () => {
  const pythia = new Pythia();
  await pythia.line(
    '/hero set role:wizard race:elf level:6 hp:41 ac:2 weapon:"+1 dagger" skills:"dagger skilled" wearing:"speed boots, cloak of protection"',
  );
  const saved = toAnswer(await pythia.line('/fight "Uruk-hai" monster-weapon:none'));
  const typed = await answer(
    '/fight monster:Uruk-hai role:wizard level:6 hp:41 ac:2 mc:3 weapon:"+1 dagger" skill:skilled status:"very-fast, race elf"',
  );
  expect(saved.odds).toEqual(typed.odds);
  expect(saved.text).not.toMatch(/Assuming/);
});

testHearing([
  ["can a level 3 valkyrie with AC 6 beat a soldier ant", /^\/fight monster:"soldier ant" level:3 ac:6 role:Valkyrie/],
  ["does a level 10 barbarian with Cleaver win against a troll", /^\/fight .*weapon:Cleaver role:Barbarian/],
  ["can I beat a troll with 20 hp left if I have 70 hp and AC 0", / hp:70 monster-hp:20/],
  ["can I beat a troll with 70 hp and AC 0", / hp:70 (?!.*monster-hp)/],
  ["can I beat a dwarf with a mattock using my long sword", /monster-weapon:"dwarvish mattock" weapon:"long sword"/],
  ["can I beat a troll on dlvl 14 at xl 9", /^\/fight .*depth:14 level:9/],
  ["can I beat a troll with Excalibur, I have 80/95 hp", /^\/fight .* hp:80/],
  ["can I beat a troll with 20 hp 18 str 14 dex", / hp:20 strength:18 dexterity:14/],
]);

test.each(["attack ogre", "fire ogre missile:dagger", "threat ogre ac:0", "fight ogre", "zap ogre wand:fire"])(
  "/%s doubles the depth for a ring of aggravate monster, in the game that does",
  async (line) => {
    const pythia = new Pythia();
    await pythia.line('/hero set wearing:"ring of aggravate monster"');
    const { odds } = await answer(`/${line} level:5 depth:16`);
    expect(odds).not.toEqual((await answer(`/${line} level:5 depth:8`)).odds);
    expect(toAnswer(await pythia.line(`/${line} level:5 depth:8`)).odds).toEqual(odds);
    expect((await answer(`/${line} status:aggravate game:3.6.7`)).text).toMatch(
      /aggravate monster makes no difference/,
    );
    expect((await answer(`/${line} depth:8 monster-level:6`)).text).toMatch(/depth is not used/);
  },
);
