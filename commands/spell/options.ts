// The options that name a spell or its book, and the skill in its school.
import { choice, type Names, named } from "../../src/command/kinds.ts";
import { elsewhere } from "../../src/command/options/elsewhere.ts";
import { ITEMS } from "../../src/command/options/names.ts";
import { oncePer, range } from "../../src/lists.ts";
import { SPELL_RANKS } from "../../src/mechanics/spell/chance.ts";
import { type Book, bookOf, bookOfLevel, type Spell, skillNameOf, spellsIn } from "../../src/mechanics/spell/spells.ts";
import { BOOK_LEVELS } from "../../src/mechanics/spell/study.ts";
import { readItem } from "../../src/names/item-text.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { itemNames } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Tables } from "../../src/tables/tables.ts";

const SHORT_NAMES: Readonly<Record<string, readonly string[]>> = {
  "finger of death": ["fod"],
  "magic missile": ["mm"],
  "cone of cold": ["coc"],
  identify: ["id"],
  polymorph: ["poly"],
};

export const spokenNames = (name: string): string[] => [name, ...(SHORT_NAMES[name] ?? [])];

const spellNames = oncePer(
  (tables: Tables): Lexicon<Spell> =>
    new Lexicon(
      spellsIn(tables).map((value) => ({
        name: value.name,
        value,
        aliases: () =>
          spokenNames(value.name).flatMap((name) => [name, `spellbook of ${name}`, `book of ${name}`, `${name} spell`]),
      })),
    ),
);

const SPELLS: Names<Spell> = {
  search: (game, option) => ({
    lexicon: spellNames(game.tables),
    expected: `a spell in ${game.title}`,
    read: (text) => readItem(text, game.tables),
    foreign: (text) => {
      const item = itemNames(game.tables).exactly(text)[0]?.value;
      if (item) return new Refusal(`${option}: the ${item.name} teaches no spell.`, { options: [option] });
      const book = /book/i.test(text) ? text : `spellbook of ${text}`;
      return elsewhere("items", book, game, option) ?? ITEMS.search(game, option).foreign?.(book);
    },
  }),
  show: ({ name }) => name,
};

export const spell = named("The spell, such as magic missile", SPELLS).required();

const LEVEL_NAMES = ["level #", "lvl #"]
  .flatMap((level) => [level, `${level} spellbook`, `${level} book`, `spellbook of ${level}`])
  .concat("#");

const bookNames = oncePer(
  (tables: Tables): Lexicon<Book> =>
    new Lexicon([
      ...spellNames(tables).entries.map((entry) => ({ ...entry, value: bookOf(entry.value) })),
      ...range(1, BOOK_LEVELS).map((level) => ({
        name: `level ${level}`,
        value: bookOfLevel(level, tables),
        aliases: () => LEVEL_NAMES.map((name) => name.replace("#", String(level))),
      })),
    ]),
);

const BOOKS: Names<Book> = {
  search(game, option) {
    const spells = SPELLS.search(game, option);
    return {
      ...spells,
      lexicon: bookNames(game.tables),
      foreign: (text) =>
        /\b(level|lvl)\b|^\d+$/i.test(text)
          ? new Refusal(`${option}: a book's level is from 1 to ${BOOK_LEVELS}, as in "level 5".`, {
              options: [option],
            })
          : spells.foreign?.(text),
    };
  },
  show: ({ spell, level }) => spell ?? `level ${level}`,
};

export const book = named("The book's spell, such as identify, or only its level, such as level 5", BOOKS).required();

export const skill = choice("Your skill in the spell's school", ["restricted", ...SPELL_RANKS])
  .phrase(String)
  .fromHero(["skills"], ({ skills }, { given, game }) => {
    if (given.spell === undefined) return undefined;
    return skills?.get(skillNameOf(spell.read(given.spell, { option: "spell", game, note: () => {} })));
  })
  .default("unskilled");
