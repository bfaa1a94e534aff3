// The readers of what players paste from the game: items, monsters and character sheets.
import fc from "fast-check";
import { expect } from "vitest";
import { GAMES, gameById } from "../../src/games/games.ts";
import { scanSheet } from "../../src/hero/sheet/scan.ts";
import { readSheet } from "../../src/hero/sheet/sheet.ts";
import { splitStatusLine } from "../../src/hero/status-line.ts";
import { readItem } from "../../src/names/item-text.ts";
import { readMonster } from "../../src/names/monster-text.ts";
import { partOf } from "../../src/names/parts.ts";
import { itemNames, monsterNames } from "../../src/names/things.ts";
import { oneLine } from "../../src/words.ts";
import {
  CONTROL,
  fuzz,
  ITEM_LINES,
  MONSTER_LINES,
  mangled,
  SHEETS,
  unlessRefused,
  valuesOf,
  WORN_LINES,
} from "../support/fuzz.ts";

const games = fc.constantFrom(...GAMES.map(({ id }) => id));
const tablesOf = (id) => gameById(id).tables;
const lettersOf = (text) => text.toLowerCase().replace(/[^a-z\d]/g, "");

const WORDS = [
  " cursed ",
  " holy ",
  " +3 ",
  " named ",
  " called ",
  " corpse",
  " of ",
  " tin ",
  " (0:5)",
  " ghost",
  " tame ",
];
const ITEMS = [
  ...ITEM_LINES,
  ...WORN_LINES,
  ...valuesOf("item"),
  "a wand of fire (1:3)",
  "3 potions of unholy water",
  "a blessed cursed +1 dagger",
];
const MONSTERS = [...MONSTER_LINES, "Bob's ghost", "Mr. Asidonhopo the shopkeeper", "statue of an Angel of Mars"];

/** Nothing is made up, and no two parts contradict each other. */
const readsOnlyWhatIsThere =
  (read) =>
  async ([text, game]) => {
    const typed = oneLine(text);
    const described = await unlessRefused(() => read(typed, tablesOf(game)));
    if (!described) return;
    expect([described.name, ...described.parts.map(({ value }) => value)].join(" ")).not.toMatch(CONTROL);
    for (const { text: said } of described.parts) expect(lettersOf(typed)).toContain(lettersOf(said));
    for (const kind of ["buc", "plus", "count", "charges"]) {
      const values = described.parts.filter((part) => part.kind === kind).map(({ value }) => value);
      expect(new Set(values).size).toBeLessThan(2);
    }
  };

fuzz(
  "mangled items",
  fc.tuple(mangled(ITEMS, WORDS), games),
  readsOnlyWhatIsThere((text, tables) => readItem(text, tables, true)),
);
fuzz("mangled monsters", fc.tuple(mangled(MONSTERS, WORDS), games), readsOnlyWhatIsThere(readMonster));

const maybe = (...texts) => fc.constantFrom("", ...texts);
const namesIn = (lexiconOf) =>
  fc.tuple(games, fc.nat()).map(([game, n]) => {
    const { entries } = lexiconOf(tablesOf(game));
    return [game, entries[n % entries.length].name];
  });
const namesOf = (lexicon, { name }) => lexicon.known(name).map((entry) => entry.name);

const printedItem = fc.record({
  item: namesIn(itemNames),
  letter: maybe("f - "),
  buc: fc.constantFrom("blessed", "uncursed", "cursed"),
  state: maybe("greased ", "very rusty "),
  plus: fc.constantFrom("+0", "+7", "-2"),
  remark: maybe(" (being worn)", " (unpaid, 5 zorkmids)", " {10}"),
});

fuzz(
  "any item, as it is printed, is read back",
  printedItem,
  ({ item: [game, name], letter, buc, state, plus, remark }) => {
    const lexicon = itemNames(tablesOf(game));
    const read = readItem(`${letter}a ${buc} ${state}${plus} ${name}${remark}`, tablesOf(game));
    expect(namesOf(lexicon, read)).toContain(name);
    expect([partOf(read, "buc")?.value, partOf(read, "plus")?.value]).toEqual([buc, plus]);
  },
);

const printedMonster = fc.record({
  monster: namesIn(monsterNames),
  state: fc.constantFrom("tame", "peaceful"),
  called: maybe(" called Rex"),
  seen: maybe(" [seen: normal vision]"),
});

fuzz(
  "any monster, as farlook prints it, is read back",
  printedMonster,
  ({ monster: [game, name], state, called, seen }) => {
    const lexicon = monsterNames(tablesOf(game));
    const read = readMonster(`d a dog or other canine (${state} ${name}${called})${seen}`, tablesOf(game));
    expect(namesOf(lexicon, read)).toContain(name);
    expect(read.parts.map(({ text }) => text)).toContain(state);
  },
  {
    examples: [
      { monster: ["notnotdnethack", "Kraken, the Fiend of Water"], state: "tame", called: " called Rex", seen: "" },
    ],
  },
);

const SHEET_WORDS = [
  "\r",
  "\x1b[31m",
  "\x1b[",
  " (2 of 3)",
  "\nInventory:\n",
  "\nLatest messages:\n",
  " HP:",
  "│",
  " [Expert]",
];
const sheets = fc
  .constantFrom(...SHEETS)
  .chain(({ game, text }) => fc.tuple(mangled([text], SHEET_WORDS), fc.oneof(fc.constant(game), games)));
const sheetOf = (bytes, game) => unlessRefused(async () => readSheet(await scanSheet(bytes), gameById(game)));

fuzz(
  "mangled sheets",
  sheets,
  async ([text, game]) => {
    const sheet = await sheetOf(Buffer.from(text), game);
    if (!sheet) return;
    const { hero, figures, skipped, doubts, stranger } = sheet;
    expect([...skipped, ...doubts, stranger, ...Object.values(figures)].join(" ")).not.toMatch(CONTROL);
    expect(Object.values(figures).filter(Number.isNaN)).toEqual([]);
    expect([undefined, ...tablesOf(game).roles()]).toContain(hero.role);
    expect([undefined, ...tablesOf(game).races()]).toContain(hero.race);
    // The same file, as Windows saves it.
    expect(await sheetOf(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`), game)).toEqual(sheet);
  },
  { numRuns: 60 },
);

fuzz(
  "a status line and the words around it lose nothing",
  mangled(valuesOf("status-line"), [" can I pray ", " HP:"]),
  (text) => {
    const parted = splitStatusLine(text);
    const signsOf = (each) => each.replace(/\s/g, "").split("").sort().join("");
    if (parted) expect(signsOf(parted.line + parted.words)).toBe(signsOf(text));
  },
);
