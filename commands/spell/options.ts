// The options that name a spell, and the skill in its school.
import { choice, type Names, named } from "../../src/command/kinds.ts";
import { elsewhere } from "../../src/command/options/elsewhere.ts";
import { ITEMS } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import { SPELL_RANKS } from "../../src/mechanics/spell/chance.ts";
import { type Spell, skillNameOf, spellsIn } from "../../src/mechanics/spell/spells.ts";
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

export const skill = choice("Your skill in the spell's school", ["restricted", ...SPELL_RANKS])
  .phrase(String)
  .fromHero(["skills"], ({ skills }, { given, game }) => {
    if (given.spell === undefined) return undefined;
    return skills?.get(skillNameOf(spell.read(given.spell, { option: "spell", game, note: () => {} })));
  })
  .default("unskilled");
