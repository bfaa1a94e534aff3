import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { answer } from "../../src/index.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { looksIn } from "../../src/names/appearances.ts";
import { monsterName } from "../../src/names/things.ts";
import { replyText } from "../../src/reply/layout.ts";
import { problemsWith } from "../support/limits.ts";

const pythia = new Pythia();
const question = (kind, name, game) => ({
  command: COMMANDS.find((command) => command.name === kind),
  given: { name, game },
});

test.each(lookUps.games)(
  "$id: every monster, symbol, item, appearance and artifact has a whole card",
  async ({ id, tables }) => {
    const questions = [
      ...tables.monsters().map((row) => ["monster", monsterName(row), row.name]),
      ...[...new Set(tables.monsters().map(({ symbol }) => symbol.trim()))]
        .filter(Boolean)
        .map((symbol) => ["monster", symbol]),
      ...tables.items().map(({ name }) => ["item", name, name]),
      ...[...looksIn(tables).keys()].map((look) => ["item", look]),
      ...tables.artifacts().map(({ name }) => ["artifact", name, name]),
    ];
    const faults = [];
    for (const [kind, name, expected] of questions) {
      const reply = await pythia.question(question(kind, name, id));
      const problems = problemsWith(messageOf(reply));
      if (reply.error && (expected || !reply.menu)) problems.push(reply.error);
      if (expected && reply.facts?.name !== expected) problems.push("another row");
      if (/\b0d\d|\dd0\b|^\w+: *$|\(\)|: (true|false)$|do not fit/m.test(replyText(reply)))
        problems.push("raw or blank");
      if (problems.length) faults.push(`${kind} ${name}: ${problems}`);
    }
    expect(faults).toEqual([]);
  },
);

test.each([
  ["/item name:?identify", "scroll of identify"],
  ["/item name:+oFoD", "spellbook of finger of death"],
  ["/item name:3 potions of holy water", "potion of water"],
  ["/item name:k - a very rusty +0 pair of speed boots (being worn)", "speed boots"],
  ["/item name:glass orb", "crystal ball"],
  ["/item name:knives", "knife"],
  ["/item name:striking wand", "wand of striking"],
  ["/item name:a partly eaten newt corpse", "corpse"],
  ["/item name:gunyoki", "food ration"],
  ["/monster name:Médusa", "Medusa"],
  ["/monster name:peaceful gnome lord", "gnome leader"],
  ["/monster name:lurkers above", "lurker above"],
  ["/monster name:dust vortices", "dust vortex"],
  ["/monster name:yellow mould", "yellow mold"],
  ["/artifact name:Mjöllnir", "Mjollnir"],
  ["/artifact name:a - the blessed rustproof +6 Excalibur (weapon in hand)", "Excalibur"],
])("%s is %s", async (line, name) => {
  expect((await answer(line)).facts?.name).toBe(name);
});

test.each([
  ["/monster name:ghost", /blank space/],
  ["/monster name:minotaur game:3.6.7", /Elbereth: ignored, but scare monster works/],
  ["/monster name:watchman", /own race for a human/],
  ["/monster name:Asmodeus", /Corpse: none.*unique.*never at random/s],
  ["/monster name:master lich", /Corpse: none\n/],
  ["/monster name:soldier ant", /average 12.5, worst 20/],
  ["/monster name:shambling horror game:evilhack", /^(?!.*AC).*rolled anew/s],
  ["/monster name:long worm tail", /not a monster/],
  ["/monster name:beholder", /is in .*EvilHack/],
  ["/item name:Excalibur", /an artifact long sword/],
  ["/item name:speed boots", /shuffled in each game/],
  ["/item name:ruby potion", /any of \d+ items/],
  ["/sacrifice difficulty:1 role:jedi", /is in SlashTHEM/],
])("%s says %s", async (line, pattern) => {
  expect((await answer(line)).text).toMatch(pattern);
});

test.each([
  ["monster", "gn", "gnome"],
  ["monster", "flayer", "mind flayer"],
  ["monster", "rodney", "Wizard of Yendor"],
  ["item", "gdsm", "gray dragon scale mail"],
  ["item", "wand of wi", "wand of wishing"],
  ["artifact", "orb of f", "The Orb of Fate"],
])("autocomplete of /%s %s begins with %s", async (kind, typed, first) => {
  expect((await pythia.suggest(question(kind, typed, "5.0.0"), "name"))[0]).toBe(first);
});
