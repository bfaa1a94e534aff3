// What the recordings do not cover.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Pythia } from "../../src/app/pythia.ts";
import { named } from "../../src/command/kinds.ts";
import { fighterOf, targetOf } from "../../src/command/options/fighter.ts";
import { weapon } from "../../src/command/options/gear.ts";
import { MONSTERS, race, role } from "../../src/command/options/names.ts";
import { findGame } from "../../src/games/find.ts";
import { answer } from "../../src/index.ts";
import { conditionOf, type Fighter } from "../../src/mechanics/attack/fighter.ts";
import { attacking } from "../../src/mechanics/attack/games.ts";
import { spared } from "../../src/mechanics/attack/kill.ts";
import { prospectOf } from "../../src/mechanics/attack/prospect.ts";
import { Melee } from "../../src/mechanics/attack/swing.ts";
import { changed, sum } from "../../src/mechanics/attack/totals.ts";
import { drainOf, FATAL, forceOf } from "../../src/mechanics/attack/wound.ts";
import { combine, sorted } from "../../src/odds/arithmetic.ts";
import { Odds } from "../../src/odds/odds.ts";
import { testHearing } from "../support/asked.ts";

test.each([
  ["monster:troll weapon:katana", /^Attacking: troll\n\d+% to hit, for \d+ to \d+; dead in \d+ swings \(90%/],
  ["monster:troll", /Assuming level 10, Valkyrie, bare hands/],
  ["monster:cockatrice status:gloves", /Never hit it with a bare hand/],
  ['monster:"floating eye" status:reflection', /Your reflection stops its passive paralysis/],
  ["monster:cockatrice", /turn to stone and die.*to hit/s],
  ['monster:"floating eye" weapon:dagger', /66\.7% to be paralyzed.*reflection/],
  ['monster:"gas spore" weapon:dagger', /explodes when it dies, for 4 to 24/],
  ['monster:"rust monster" weapon:dagger', /rust your weapon/],
  ['monster:"sleeping troll"', /asleep \+2/],
  ["monster:shade weapon:katana level:30", /cannot hurt it: use a silver/],
  ['monster:"vampire lord" weapon:mace game:slashem', /takes a \+3 weapon, and yours counts as \+0/],
  ["monster:Demogorgon level:1", /cannot hit it: even a roll of 1 needs \+6 more/],
  ["monster:newt level:30", /More is wasted/],
  ['monster:newt weapon:"poisoned dart"', /Poison on a dart does nothing/],
  ["monster:newt weapon:katana skill:expert role:wizard", /stop at unskilled in long sword/],
  ["monster:newt two-weapon-skill:expert", /not used without an offhand/],
  ["monster:vampire weapon:Excalibur versus:Grayswandir", /Better here: Grayswandir/],
  ['monster:troll weapon:katana versus:"katana, versus-skill expert"', /Better here: katana at expert/],
  ["monster:troll weapon:katana versus:katana", /No real difference/],
  ["monster:cockatrice weapon:katana versus:none", /Bare hands: Each swing: .*turn to stone/],
  ["monster:troll weapon:katana seed:1", /dies on swing \d+/],
])("%s says %s", async (options, wanted) => {
  expect((await answer(`/attack ${options}`)).text).toMatch(wanted);
});

test.each([
  ['monster:troll monster-level:49 weapon:"-3 Stormbringer" damage-bonus:-5', /too many ways/],
  ["monster:newt offhand:dagger", /one-handed weapon in each hand/],
  ["monster:newt weapon:tsurugi offhand:dagger", /one-handed weapon in each hand/],
  ["monster:newt weapon:katana offhand:Sting", /resists being held second/],
  ["monster:newt weapon:towel", /not a weapon/],
  ["monster:newt versus:boomerang", /versus: boomerang is not covered/],
  ["monster:newt race:drow game:slashem", /drow has attacks of its own/],
  ['monster:"long worm tail"', /long worm tail/],
])("%s is refused", async (options, wanted) => {
  expect((await answer(`/attack ${options}`)).error).toMatch(wanted);
});

test.each(["3.4.3", "3.6.7", "5.0.0", "slashem"])("every monster of %s has an answer or a reason", async (id) => {
  const pythia = new Pythia();
  const heroes = ["level:1 strength:8 weapon:dagger", 'level:30 luck:13 weapon:"blessed +7 Grayswandir" skill:expert'];
  for (const monster of findGame(id).value.tables.monsters()) {
    for (const hero of heroes) {
      const { error, lead } = await pythia.line(`/attack game:${id} monster:"${MONSTERS.show(monster)}" ${hero}`);
      if (error) expect(error).toMatch(/cannot be fought/);
      else
        expect(lead).toMatch(/^([<>\d.]+% to hit, for \d+( to \d+)?; [a-z\d ():%]+|You cannot (hit|hurt) it: .+)\.$/);
    }
  }
});

test.each([
  ["5.0.0", 0, 14],
  ["5.0.0", 0, 70],
  ["3.6.7", -3, 40],
])("in %s, with damage bonus %i, a drain of %i HP is counted as if every state were kept", (id, bonus, hp) => {
  const game = findGame(id).value;
  const scope = { option: "", game, note: () => {} };
  const rules = attacking.rulesIn(game);
  const fighter: Fighter = fighterOf(
    {
      ...{ weapon: weapon.read("-3 Stormbringer", scope), offhand: "none", skill: "basic" },
      ...{ "offhand-skill": "basic", "two-weapon-skill": "basic", "damage-bonus": bonus, accuracy: 0 },
      ...{ role: role.read("Knight", scope), race: race.read("human", scope) },
      ...{ level: 10, strength: 10, dexterity: 10, luck: 0 },
    },
    { game, rules, caveat: () => {} },
  );
  const melee = new Melee(fighter, targetOf({ monster: named("", MONSTERS).read("troll", scope) }, game), rules);
  const wounds = melee.swings(9, conditionOf(melee.target)).flatMap(({ blows }) => blows[0] ?? Odds.certain(0));
  const { chances } = prospectOf(melee, Odds.certain({ level: 9, hp })).lasting;
  let alive = new Map([[`9 ${hp} ${hp}`, 1]]);
  for (let count = 1; count <= 10; count++) {
    const next = new Map<string, number>();
    let died = 0;
    for (const [state, share] of alive) {
      const [level = 0, maximum = 0, now = 0] = state.split(" ").map(Number);
      for (const [rolled, chance] of wounds.entries()) {
        const wound = rules.sparesMaximum ? spared(rolled, maximum, level) : rolled;
        const [lower, most] = [level - Math.sign(drainOf(rolled)), maximum - drainOf(wound)];
        const left = Math.min(most, now - forceOf(wound));
        const key = `${lower} ${most} ${left}`;
        if (left <= 0 || lower < 0) died += share * chance.toNumber();
        else next.set(key, (next.get(key) ?? 0) + share * chance.toNumber());
      }
    }
    expect(chances[count] ?? 0).toBeCloseTo(died, 6);
    alive = next;
  }
});

test("totals of damage add up and change as any odds do", () => {
  const total = fc.oneof(fc.integer({ min: -3, max: 12 }), fc.constant(FATAL));
  const totals = fc
    .array(fc.tuple(total, fc.integer({ min: 1, max: 9 })), { minLength: 1, maxLength: 12 })
    .map((entries) => sorted(Odds.weighted(entries)));
  const listed = (odds: Odds<number>): string[] => odds.entries().map(([n, chance]) => `${n}: ${chance}`);
  fc.assert(
    fc.property(totals, totals, (a, b) => {
      expect(listed(sum(a, b))).toEqual(listed(combine(a, b, (x, y) => x + y)));
      for (const change of [Math.abs, (n: number) => Math.max(1, n)])
        expect(listed(changed(a, change))).toEqual(listed(sorted(a.map(change))));
    }),
    { seed: 1, numRuns: 300 },
  );
});

testHearing([
  ["chance to hit a level 12 troll with a +2 katana at xl 9", /(?=.*monster-level:12)(?=.* level:9)/],
  ["chance to hit a gnome lord on dlvl 6 at xl 4 with a short sword", /^\/attack .*depth:6 level:4/],
  ["I'm stuck in a pit, chance to hit a jackal with my spear", /^\/attack .*status:trapped/],
  ["how much damage does my +4 mace do to a troll with AC 2", /monster-ac:2/],
  ["chance to hit a troll on dlvl 12 in a ring of aggravate monster", /^\/attack .*status:aggravate/],
  ["chance to hit a troll with 18 str 14 dex and a mace", /strength:18 dexterity:14/],
  ["chance to hit a troll at xl 8 str 17 dex 12 with a mace", /strength:17 dexterity:12/],
  ["I have 20 hp, chance to hit a troll with my katana", /^\/attack (?!.*monster-hp)/],
  [
    "damage to a troll two-weaponing two +2 scimitars at skilled",
    /weapon:"\+2 scimitar" skill:skilled offhand:"\+2 scimitar" offhand-skill:skilled two-weapon-skill:skilled/,
  ],
]);
