import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { elberethText } from "../../commands/monster/elbereth.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { messageOf } from "../../src/discord/message.ts";
import { GAMES, gameById } from "../../src/games/games.ts";
import { fearOf } from "../../src/mechanics/monster/elbereth.ts";
import * as parts from "../../src/mechanics/monster/fear.ts";
import { elbereth } from "../../src/mechanics/monster/games.ts";
import { replyText } from "../../src/reply/layout.ts";
import { phoneLines } from "../support/phone.ts";

const { anyOf, classic, ignoredBy, isHumanClass, isMinotaur, modern, named, weakened } = parts;
const command = COMMANDS.find(({ name }) => name === "monster");
const monsterIn = (id, name) =>
  gameById(id)
    .tables.monsters()
    .find((monster) => monster.name === name);
const ask = (game, name, more) => new Pythia().question({ command, given: { name, game, about: "elbereth", ...more } });

test.each([
  ["3.4.3", classic.fear, []],
  // A priest's alignment is its temple's, which no table of species holds.
  ["3.6.7", weakened.fear, ["high priest"]],
  ["5.0.0", modern.fear, []],
  ["slashem", ignoredBy(anyOf(isHumanClass, isMinotaur, named("Cthulhu"))), []],
])("%s: the rule read from the source gives what was measured", (id, fear, exceptions) => {
  const game = gameById(id);
  const differs = (monster) => JSON.stringify(fear(monster)) !== JSON.stringify(fearOf(monster, game));
  expect(
    game.tables
      .monsters()
      .filter(differs)
      .map(({ name }) => name),
  ).toEqual(exceptions);
});

test("every game with its own tables has a rule", () => {
  expect(elbereth.games).toEqual(GAMES.filter(({ hasOwnTables }) => hasOwnTables));
});

const DNETHACK = [
  "hill orc,ogre,troll,elven wraith",
  "",
  "minotaur,elder priest,Great Cthulhu,chokhmah sephirah,Axus,Throne Archon",
];

// Who fears both, who fears only the scroll, and who fears neither.
const KNOWN = {
  brass: ["jackal,Demogorgon", "", "minotaur,soldier,Archon,Death"],
  slashthem: ["jackal,Demogorgon", "", "minotaur,Cthulhu,Ixoth,Solar"],
  unnethack: ["minotaur,dark Angel,Aphrodite", "", "Demogorgon,Tiamat,Vlad the Impaler,Durin's Bane"],
  dynahack: ["minotaur,Aphrodite", "", "Demogorgon,Tiamat,Cthulhu"],
  fiqhack: ["minotaur,gelatinous cube", "", "Demogorgon,soldier"],
  evilhack: ["jackal,eldritch ki-rin", "minotaur,elder minotaur", "gelatinous cube,honey badger,Vecna,soldier"],
  hackem: ["jackal,troll", "minotaur,giant praying mantis", "iron golem,honey badger,Demogorgon"],
  splicehack: ["jackal,human zombie", "minotaur,giant praying mantis", "soldier,Demogorgon"],
  xnethack: ["ghoul,elf mummy", "minotaur,Grey-elf", "human zombie,soldier,Demogorgon"],
  nerfhack: ["ghoul,gug", "minotaur", "human zombie,giant praying mantis,Demogorgon"],
  gnollhack: ["jackal", "minotaur,soldier", "Demogorgon,high priest"],
  fourk: ["soldier,Demogorgon,Medusa", "minotaur,elf zombie,watchman,Master Kaen", "Wizard of Yendor,Archon"],
  grunthack: ["minotaur,zombie,Vlad the Impaler", "", "vrock,Grey-elf,shopkeeper,valkyrie,Ixoth,Medusa"],
  sporkhack: ["", "", "minotaur,Ixoth,Vlad the Impaler"],
  dnethack: DNETHACK,
  notdnethack: DNETHACK,
  notnotdnethack: DNETHACK,
};

test.each(Object.entries(KNOWN))("%s: known answers", (id, lists) => {
  for (const [rank, list] of lists.entries())
    for (const name of list.split(",").filter(Boolean))
      expect(fearOf(monsterIn(id, name), gameById(id)), name).toEqual({ elbereth: rank < 1, scareMonster: rank < 2 });
});

test.each(elbereth.games.filter(({ id }) => id in KNOWN && id !== "brass"))(
  "$id: its rule names only its monsters",
  ({ id }) => {
    const source = readFileSync(`src/mechanics/monster/variants/${id.replace(/^(not)+/, "")}.ts`, "utf8");
    const names = [...source.matchAll(/named\(([^)]*)\)/g)].flatMap(([, list]) =>
      list.match(/"[^"]+"/g).map((name) => JSON.parse(name)),
    );
    expect(names.filter((name) => !monsterIn(id, name))).toEqual([]);
  },
);

test.each([
  ["dnethack", "jackal", /^scares it only if you are an elf or .*; scare monster works$/],
  ["dnethack", "Nazgul", /^scares it only while it stands in the dark$/],
  ["notdnethack", "Demogorgon", /^scares it 1 time in 3, and only if .*; scare monster works 2 times in 3/],
  ["dnethack", "Asmodeus", /1 time in 9.*scare monster is ignored$/],
  ["dnethack", "Lamashtu", /^ignored; scare monster works 2 times in 3/],
  ["sporkhack", "soldier ant", /^scares it 99% of the time at level 3.*; scare monster works$/],
  ["sporkhack", "Orcus", /40% of the time at level 30/],
  ["sporkhack", "Demogorgon", /^ignored, but scare monster works$/],
  ["grunthack", "soldier", /^scares it unless its race is human or elf$/],
  ["fourk", "Master of Thieves", /unless it is your quest nemesis/],
  ["gnollhack", "shopkeeper", /^ignored; scare monster works unless it is in its own shop/],
  ["slex", "jackal", /^not read/],
])("%s: what %s fears depends on more than its species", (id, name, text) => {
  expect(elberethText(monsterIn(id, name), gameById(id))).toMatch(text);
});

test.each([
  ["evilhack", "jackal", /Yes, jackals fear it.*Gehennom.*conflict.*berserk.*erases it.*Infidel.*read in the source/s],
  ["xnethack", "minotaur", /No, minotaurs ignore it.*Scare monster fails under conflict and on a cornered monster/s],
  ["unnethack", "minotaur", /Elbereth fails if your options switch it off and on a blinded or peaceful monster\./],
  ["grunthack", "werewolf", /form (Elbereth|it) scares it unless its race/],
])("%s: the answer on %s gives that game's limits", async (id, name, text) => {
  expect(replyText(await ask(id, name))).toMatch(text);
});

test("a conditional fear is never a plain no to has:ignores Elbereth", async () => {
  const reply = await ask("dnethack", "jackal", { about: undefined, has: "ignores Elbereth" });
  expect(replyText(reply)).toMatch(/Elbereth scares it only if/);
});

test.each(elbereth.games)("$id: the answer fits a phone", async ({ id }) => {
  for (const name of ["jackal", "Demogorgon", "werewolf"])
    expect(phoneLines(messageOf(await ask(id, name))), name).toBeLessThanOrEqual(22);
});
