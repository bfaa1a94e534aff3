import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ask } from "../../commands/ask/command.ts";
import { heroImport } from "../../commands/hero/import.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { openPath } from "../../src/console/file.ts";
import { messageOf } from "../../src/discord/message.ts";
import { eachLine, LARGEST_SHEET } from "../../src/hero/sheet/text.ts";
import { answer } from "../../src/index.ts";
import { toAnswer } from "../../src/reply/answer.ts";
import { scratchFolder } from "../support/databases.ts";
import { readFixture } from "../support/fixtures.ts";
import { problemsWith } from "../support/limits.ts";

const pathOf = (file) => `test/fixtures/sheets/${file}`;
const textOf = (file) => readFileSync(pathOf(file), "utf8");
const DUMP = pathOf("3.6.7-1.txt");

async function imported(content, game = "3.6.7", pythia = new Pythia()) {
  const open = async () => Buffer.from(content);
  const reply = await pythia.line(`/hero import file:sheet${game && ` game:${game}`}`, { open });
  expect(problemsWith(messageOf(reply))).toEqual([]);
  return { ...toAnswer(reply), saved: (await pythia.line("/hero show")).facts };
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const MAP = ["|..d - ..@|", "lqqk x~~a~x", "│··a·) f··│", "-----.-----"];
const FORMS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a BOM": (text) => `\ufeff${text}`,
  "UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "color codes": (text) => text.replace(/\w+/g, "\x1b[1;38;5;196m$&\x1b(B\x1b[m"),
  "code fences": (text) => `\`\`\`text\n${text.trim().replaceAll("(end)\n", "(end)\n```\n```\n")}\`\`\``,
  "no indents": (text) => text.replace(/^ +/gm, ""),
  "a map behind the menus": (text) => text.replace(/^ +(?=\S)/gm, (_, at) => `${MAP[at % MAP.length]} `),
};

describe.each(readFixture("sheets", "truth.jsonl"))("$file", ({ file, wielding, wearing, skills, ...figures }) => {
  test("is read whole", async () => {
    const { saved, text } = await imported(textOf(file), figures.game);
    for (const [name, value] of Object.entries(figures)) expect(`${saved[name]}`.toLowerCase(), name).toBe(`${value}`);
    expect(saved.weapon).toContain(wielding ?? "none");
    expect(saved.wearing.split(", ")).toHaveLength(wearing.length);
    for (const piece of wearing) expect(saved.wearing).toMatch(new RegExp(piece));
    const trained = Object.entries(skills).map(([skill, rank]) => `${skill.replace(" spells", "")} ${rank}`);
    expect(saved.skills.split(", ").sort()).toEqual(trained.sort());
    expect(text).not.toContain("Not found");
  });

  test.each(Object.entries(FORMS))("is the same with %s", async (_, form) => {
    const { saved } = await imported(textOf(file), figures.game);
    expect((await imported(form(textOf(file)), figures.game)).saved).toEqual(saved);
  });
});

const STATUS =
  "Ann the Stripling St:18/** Dx:14 Co:18 In:9 Wi:12 Ch:8 Lawful\nDlvl:3 $:0 HP:20(30) Pw:1(1) AC:4 Xp:2 T:900";
const sheet = (...lines) => [STATUS, ...lines].join("\n");

test.each([
  ["3.6.7", "a - a +1 wakizashi (weapon in hand)", "+1 short sword"],
  ["3.6.7", "a - a runed dagger named Sting (weapon in hand, glimmering light blue)", "Sting"],
  ["3.6.7", "a - 12 blessed very rusty +2 daggers named Bob (wielded)", "blessed very rusty +2 dagger"],
  ["3.6.7", "│a) a +0 axe (weapon in claw)   │ |..@..|", "+0 axe"],
  ["3.4.3", "a - a +0 axe (wielded in other hand)\nb - a +1 mace (weapon in hand)", "+1 mace"],
  ["5.0.0", "a ) an aklys (tethered to left hand)", "aklys"],
  ["5.0.0", "a - a +0 axe (wielded in left hand)\nb - a +1 mace (wielded in right hand)", "+1 mace"],
  ["5.0.0", "a - an axe (wielded in left hand)\nb - a mace (wielded in right hand)\nYou are left-handed.", "axe"],
  ["evilhack", "a - ) a +2 mithril long sword of fire (weapon in hand)", "+2 mithril long sword"],
  ["dnethack", "a - a +1 cutlass (weapon in hand) {40}", "+1 scimitar"],
  ["unnethack", "a - a [blessed] [+3] katana (weapon in hand)*", "blessed +3 katana"],
  ["3.6.7", "Weapons\na - a +1 mace (alternate weapon; not wielded)", "none"],
  ["3.6.7", "Latest messages:\n a - a mace (weapon in hand).\nInventory:\n Weapons\n  a - a mace", "none"],
])("%s: %j wields %s", async (game, lines, weapon) => {
  expect((await imported(sheet(lines), game)).saved.weapon).toBe(weapon);
});

test.each([
  ["3.6.7", "a - a +0 pair of yugake (being worn; slippery)", "+0 leather gloves"],
  ["3.6.7", 'a - an uncursed +0 T-shirt with text "Hi, and bye!" (being worn)', "uncursed +0 T-shirt"],
  ["3.4.3", "a - a hooded cloak (being worn)", "dwarvish cloak"],
  ["3.4.3", "a - a +0 set of red dragon scales (embedded in your skin)", "+0 red dragon scales"],
  ["xnethack", "a - a blessed gray-scaled rusty +3 ring mail (being worn)", "blessed rusty +3 ring mail"],
  ["evilhack", "a - a +1 pair of iron tekko (merged to your form)", "+1 iron gauntlets"],
])("%s: %j wears %s", async (game, line, wearing) => {
  expect((await imported(sheet(line), game)).saved.wearing).toBe(wearing);
});

test.each([
  ["unnethack", "  > long sword      Skilled (Expert)", "long sword skilled"],
  ["splicehack", " a -  long sword [Skilled/Expert]", "long sword skilled"],
  ["evilhack", " martial arts [ Grand Master / Grand Master ]  MAX", "bare hands grand master"],
  ["hackem", " bare handed combat [ Basic / Expert ]", "bare hands basic"],
  ["slashem", " two-handed combat [Skilled]\n martial arts [Master]", "two weapons skilled, martial arts master"],
  [
    "dnethack",
    " form V: Djem So [Basic / Expert]\n wand damage [Skilled / Expert]",
    "djem so basic, wand power skilled",
  ],
  ["3.4.3", " dagger   Expert   180( 320)", "dagger expert"],
  ["3.4.3", "a - an axe (weapon in hand)\n dagger [Basic]", "dagger basic, axe unskilled"],
  ["5.0.0", "You have basic skill with axe and can enhance that.", "axe basic"],
  ["5.0.0", "You are skilled in axe and two weapons.", "axe skilled, two weapons skilled"],
  ["5.0.0", "Your skill in axe is limited by being unskilled with two weapons.", "two weapons unskilled"],
])("%s: %j gives %s", async (game, lines, skills) => {
  expect((await imported(sheet(lines), game)).saved.skills).toBe(skills);
});

test.each([
  ["3.6.7", "a - a visored helmet (being worn)", '"visored helmet" (unidentified)'],
  ["3.6.7", "a - a tricorn (being worn)", '"tricorn" (unknown item)'],
  ["3.6.7", "a - an axe (weapon in hand)\nb - a mace (wielded in other hand)", '"mace" (a second weapon)'],
  ["3.6.7", "Armor\na - a robe (being worn)\n(1 of 2)", "a missing page of the inventory"],
  ["3.6.7", "a - a luckstone", "your luckstone (cursed or not?)"],
  ["3.6.7", " juggling [Expert]", 'the skill "juggling"'],
  ["3.6.7", "Dlvl:3 HP:40(50) AC:2 HD:9", "You are polymorphed"],
  ["3.6.7", "", "Not found: race (see ^X); weapon, wearing (see i); skills (see #enhance)"],
  ["evilhack", "You are 50% fire resistant.", "being 50% fire resistant"],
  ["xnethack", "a - a gray-scaled +3 ring mail (being worn)", '"gray-scaled" of your ring mail'],
])("%s: of %j it says %s", async (game, lines, words) => {
  expect((await imported(sheet(lines), game)).text).toContain(words);
});

test("a figure that a menu cuts short is not believed", async () => {
  const { saved } = await imported(sheet("Ann the Stripling St:18 Rings", "Dlvl:3 $:0 HP:20(3 (end)"));
  expect(saved).toMatchObject({ strength: "18/**", "max-hp": 30 });
});

test("intrinsics are what role, race and worn gear do not explain", async () => {
  const told = ["cold resistant", "poison resistant", "magic-protected", "temporarily acid resistant", "protected"];
  const lines = [
    "Ann, lawful female human Valkyrie",
    "a - a cloak of magic resistance (being worn)",
    "b - the uncursed Orb of Fate (0:5)",
    ...told.map((what) => `You were ${what}.`),
  ];
  const { saved } = await imported(sheet(...lines), "5.0.0");
  expect(saved.intrinsics.split(",").sort()).toEqual(["half-physical", "half-spell", "poison", "warning"]);
});

test("a dumplog names its game, and screens are read in the usual one", async () => {
  for (const file of ["3.6.7-1", "5.0.0-2", "dnethack-1", "evilhack-1", "unnethack-1", "xnethack-1"])
    expect((await imported(textOf(`${file}.txt`), "")).saved.game).toBe(file.slice(0, -2));
  expect((await imported(textOf("3.4.3-1.txt"), "")).text).toContain("so it was read as NetHack 5.0.0");
  expect((await imported(textOf("3.6.7-1.txt"), "5.0.0")).text).toContain("it says that it is NetHack 3.6.7");
});

test("an import replaces the whole hero", async () => {
  const pythia = new Pythia();
  await pythia.line("/hero set weapon:mace wearing:robe luck:3 gifts:1 race:elf");
  const { saved, text } = await imported(STATUS, "3.6.7", pythia);
  for (const name of ["weapon", "wearing", "luck", "gifts", "race"]) expect(saved).not.toHaveProperty(name);
  expect(text).toContain("Forgotten: luck, gifts");
});

test.each([
  ["nothing", "", /no character/],
  ["other text", "Tools\nLevel: 3 is where I died, with HP:6 and St:9", /no character/],
  ["a picture", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /not text/],
  ["too much", STATUS.padEnd(LARGEST_SHEET + 1), /over 1 MB/],
  ["two characters", textOf("3.6.7-1.txt") + textOf("5.0.0-2.txt"), /more than one character/],
  ["another game's character", textOf("slashem-1.txt"), /has no "vampire Necromancer"/],
])("%s is refused and changes nothing", async (_, content, error) => {
  const pythia = new Pythia();
  await pythia.line("/hero set level:7");
  expect(await imported(content, "", pythia)).toMatchObject({
    error: expect.stringMatching(error),
    saved: { level: 7 },
  });
});

test("a large file is read in slices, with other work between them", async () => {
  let [lines, most, seen, reading] = [0, 0, 0, true];
  const between = () => {
    [most, seen] = [Math.max(most, lines - seen), lines];
    if (reading) setImmediate(between);
  };
  setImmediate(between);
  await eachLine(Buffer.from("1234567\n".repeat(LARGEST_SHEET / 8)), () => lines++);
  reading = false;
  between();
  expect([lines, most <= 1024]).toEqual([LARGEST_SHEET / 8, true]);
});

describe("a path", () => {
  const line = `/hero import file:${DUMP}`;
  const run = (args, input) =>
    execFileSync(process.execPath, ["dist/main.js", ...args], { input, env: { DATABASE_URL: ":memory:" } }).toString();

  test("is read by the command line, --json and the console", () => {
    for (const output of [run([line]), run(["--json"], line), run(["console"], line)])
      expect(output).toContain("+6 Excalibur");
  });

  test("is never read by the library, a button or a plain line", async () => {
    const pythia = new Pythia();
    const replies = [answer(line), pythia.line(line, { verb: "roll" }), pythia.anything(line)];
    for (const { error } of await Promise.all(replies)) expect(error).toMatch(/No file can be read from here/);
  });

  test("is never read by /ask, even in the terminal", async () => {
    const opened = [];
    const open = async (name) => opened.push(name) && readFileSync(name);
    const { error } = await new Pythia().line(`/ask question:"${line}"`, { open });
    expect([opened, Boolean(error)]).toEqual([[], true]);
    const handsOver = { ...ask, run: () => ({ redirect: { command: heroImport, given: { file: DUMP } } }) };
    const reply = await new Pythia().question({ command: handsOver, given: { question: "import" } }, { open });
    expect([opened, reply.error]).toEqual([[], expect.stringMatching(/No file can be read/)]);
  });

  test("must be a plain file of at most 1 MB", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "large"), Buffer.alloc(LARGEST_SHEET + 1, "a"));
    await expect(openPath(join(folder, "large"))).rejects.toThrow(/over 1 MB/);
    await expect(openPath(join(folder, "none"))).rejects.toThrow(/does not exist/);
    await expect(openPath(folder)).rejects.toThrow(/not a plain file/);
  });
});
