import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { isContact } from "../../commands/monster/attacks.ts";
import { covers, entriesFor } from "../../commands/monster/dangers.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { GAMES } from "../../src/games/games.ts";
import { answer } from "../../src/index.ts";
import { isReadWhole, knowledgeOf } from "../../src/knowledge/knowledge.ts";
import { fearOf } from "../../src/mechanics/monster/elbereth.ts";
import { hitPoints } from "../../src/mechanics/monster/games.ts";
import { monsterName } from "../../src/names/things.ts";
import { lineOf } from "../../src/reply/line.ts";
import { phoneLines } from "../support/phone.ts";

const CORE = GAMES.filter(isReadWhole);
const command = COMMANDS.find(({ name }) => name === "monster");

test.each(CORE)("$id: each attack that is more than a blow has exactly one entry, and each entry an attack", (game) => {
  const entries = knowledgeOf(game)
    .monsters()
    .filter(({ effects }) => effects.length);
  const attacks = game.tables.monsters().flatMap((monster) => monster.attacks);
  const untold = attacks.filter((attack) => {
    const { length } = entries.filter((entry) => covers(entry, attack));
    return attack.effect === "physical" && isContact(attack) ? length > 1 : length !== 1;
  });
  expect([...new Set(untold.map(({ how, effect }) => `${how} ${effect}`))]).toEqual([]);
  const unused = entries.filter((entry) => !attacks.some((attack) => covers(entry, attack)));
  expect(unused.map(({ danger }) => danger)).toEqual([]);
});

test.each(CORE)("$id: every line holds the whole danger and remedy, and the reply fits a phone", async (game) => {
  const pythia = new Pythia();
  const faults = [];
  for (const monster of game.tables.monsters()) {
    const reply = await pythia.question({ command, given: { name: monsterName(monster), game: game.id } });
    const [entry] = entriesFor(monster, game);
    const wanted = entry ? `${entry.danger} ${entry.stops}` : `Speed ${monster.speed}: `;
    if (!lineOf(reply).includes(wanted) || phoneLines(messageOf(reply)) > 22) faults.push(monster.name);
  }
  expect(faults).toEqual([]);
});

test.each(CORE)("$id: what an entry says of Elbereth, scare monster and silver agrees with the tables", (game) => {
  const faults = game.tables.monsters().filter((monster) => {
    const [{ about = [], danger, stops, notes = [] } = {}] = entriesFor(monster, game);
    const text = about.length ? [danger, stops, ...notes].join(" ") : "";
    const { elbereth, scareMonster } = fearOf(monster, game);
    const claims = [
      [/Elbereth scares|with Elbereth/, elbereth],
      [/ignores Elbereth/, !elbereth],
      [/on a scroll of scare monster/, scareMonster === true],
      [/and scare monster|Scare monster (fails|does not)/, scareMonster !== true],
      [/silver (hurts|does extra)/i, monster.traits.includes("hates silver")],
      [/teleports to you/, monster.traits.some((trait) => trait.startsWith("wants the"))],
    ];
    return claims.some(([claim, holds]) => claim.test(text) && !holds);
  });
  expect(faults.map(({ name }) => name)).toEqual([]);
});

test.each(CORE)("$id: the golems of the table are those with fixed HP", (game) => {
  const golems = game.tables.monsters().filter(({ traits }) => traits.includes("golem"));
  expect(Object.keys(hitPoints.rulesIn(game).golems).sort()).toEqual(golems.map(({ name }) => name).sort());
});

test.each([
  ["soldier ant", "3.6.7", "3 to 24 (average 13.5) at level 3"],
  ["soldier ant", "5.0.0", "4 to 24 (average 13.5) at level 3"],
  ["soldier ant", "slashem", "6 to 30 (average 18) at level 3"],
  ["newt", "3.4.3", "1 to 4 (average 2.5)"],
  ["newt", "5.0.0", "2 to 4 (average 2.8)"],
  ["iron golem", "3.6.7", "80"],
  ["iron golem", "5.0.0", "120"],
  ["red dragon", "5.0.0", "75 to 120 (average 97.5) at level 15; on the Planes 120"],
  ["baby red dragon", "3.6.7", "12 to 96 (average 54) at level 12"],
  ["air elemental", "slashem", "16 to 80 (average 48) at level 8; on its own Plane 24 to 192 (average 108)"],
  ["Death", "3.4.3", "10 to 80 (average 45)"],
  ["Death", "slashem", "30 to 100 (average 65)"],
  ["Demogorgon", "5.0.0", "200"],
  ["valkyrie", "slashem", "by its level, which is rolled from yours and the depth"],
])("%s in %s has HP %s", async (name, game, hp) => {
  expect((await answer(`/monster name:${name} about:hp game:${game}`)).text.split("\n")[1]).toBe(`HP: ${hp}.`);
});

test.each([
  ["floating eye", /^Hitting it in melee can paralyze.*Free action/],
  ["jackal", /^Damage a round: average 1.5, worst 2, if all hit\. Speed 12: same as your 12\./],
  ["trapper game:3.6.7", /digests you whole/],
  ["trapper game:5.0.0", /does not digest/],
  ["scorpion game:3.6.7", /kills outright.*Poison resistance/],
  ["scorpion game:5.0.0", /^(?!.*outright).*maximum HP/],
  ["vampire game:slashem", /Needs a \+2 weapon/],
  ["troll about:danger", /Eat or tin/],
  ["cockatrice game:evilhack", /^Turns you to stone\. Damage a round/],
  ["floating eye game:unnethack about:danger", /^Not read in UnNetHack.*NetHack 3\.4\.3\. Hitting it/],
  ["illithid game:evilhack about:danger", /has not read what stops it in EvilHack/],
  ["newt game:evilhack about:hp", /^Pythia does not know its HP in EvilHack/],
  ["mumak about:level", /^Level: 5\./],
  ["newt about:experience", /^Experience: 1\./],
  ["newt about:symbol", /^Symbol: :, yellow\./],
  ["Medusa about:found", /^Found: never at random/],
  ["vampire about:traits", /^Traits: undead, flies/],
  ["red dragon resists:fire", /^A red dragon resists fire\./],
  ["red dragon resists:cold", /^A red dragon does not resist cold\./],
  ["red dragon resists:fire about:speed", /resists fire\. Speed 9/],
  ["lich resists:death", /^A lich resists death rays/],
  ["Wizard of Yendor resists:wand of death", /^The Wizard of Yendor does not resist death rays/],
  ["lich resists:death game:evilhack", /does not know who resists death rays in EvilHack/],
])("the line of /monster %s is %s", async (options, wanted) => {
  expect((await answer(`/monster name:${options}`)).line).toMatch(wanted);
});

test("a passive attack that never works is not told", async () => {
  expect((await answer("/monster name:black mold game:slashem")).text).not.toMatch(/splash/);
});
