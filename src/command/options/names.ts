// Options that name something in a game's tables.

import type { Game } from "../../games/games.ts";
import { GAMES } from "../../games/games.ts";
import { oncePer } from "../../lists.ts";
import { lookNames } from "../../names/appearances.ts";
import { raceNames, roleNames } from "../../names/characters.ts";
import { glyphText, readGlyph, shownAs } from "../../names/glyphs.ts";
import { itemForms, readItem } from "../../names/item-text.ts";
import type { Lexicon } from "../../names/lexicon.ts";
import { readMonster } from "../../names/monster-text.ts";
import type { Described } from "../../names/parts.ts";
import { artifactNames, itemNames, monsterName, monsterNames } from "../../names/things.ts";
import { Refusal } from "../../refusal.ts";
import type { Artifact, Item, Monster, Race, Role } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { firstFew, listed, quoted } from "../../words.ts";
import { type Names, named } from "../kinds.ts";
import type { Option } from "../option.ts";
import { elsewhere } from "./elsewhere.ts";

const nameOf = ({ name }: { name: string }): string => name;

/** "red d" is whatever the map shows so, and no beginning of "red dragon". */
function byGlyph(text: string, game: Game): Described | undefined {
  const glyph = readGlyph(text, game.tables);
  if (!glyph?.color) return undefined;
  const [name, ...others] = shownAs(glyph, game.tables).map(monsterName);
  if (name && !others.length) return { name, parts: [] };
  const shown = quoted(glyphText(glyph));
  if (!name) throw new Refusal(`No monster in ${game.title} is shown as ${shown}.`);
  throw new Refusal(`${shown} could be ${firstFew([name, ...others], 12)}.`);
}

export const MONSTERS: Names<Monster> = {
  search: (game, option) => ({
    lexicon: monsterNames(game.tables),
    expected: `a monster in ${game.title}`,
    read: (text) => byGlyph(text, game) ?? readMonster(text, game.tables),
    foreign: (text) => elsewhere("monsters", text, game, option),
  }),
  show: monsterName,
};

export const ARTIFACTS: Names<Artifact> = {
  search: (game, option) => ({
    lexicon: artifactNames(game.tables),
    expected: `an artifact in ${game.title}`,
    read: (text) => readItem(text, game.tables, true),
    foreign: (text) => elsewhere("artifacts", text, game, option),
  }),
  show: nameOf,
};

/** An appearance or an artifact is no item, but is no typo of one either. */
function notAnItem(text: string, game: Game, option: string): Refusal | undefined {
  const choices = lookNames(game.tables).known(text)[0]?.value.items.map(nameOf);
  if (choices)
    return new Refusal(`${option}: ${quoted(text)} could be ${firstFew(choices, 12)}.`, { options: [option], choices });
  const artifact = artifactNames(game.tables).known(text)[0]?.value;
  if (!artifact) return elsewhere("items", text, game, option);
  const problem = `${option}: ${artifact.name} is an artifact ${artifact.base}; /artifact describes it.`;
  return new Refusal(problem, { options: [option], choices: [artifact.base] });
}

export const ITEMS: Names<Item> = {
  search: (game, option) => ({
    lexicon: itemNames(game.tables),
    expected: `an item in ${game.title}`,
    read: (text) => readItem(text, game.tables),
    rephrase: itemForms,
    foreign: (text) => notAnItem(text, game, option),
  }),
  show: nameOf,
};

function character<T extends { name: string }>(kind: string, namesIn: (tables: Tables) => Lexicon<T>): Option<T> {
  const expectedIn = oncePer(
    ({ title, tables }: Game) => `a ${kind} in ${title}: ${namesIn(tables).entries.map(nameOf).join(", ")}`,
  );
  return named<T>(`Your ${kind}`, {
    search: (game, option) => {
      const foreign = (text: string): Refusal | undefined => {
        const others = GAMES.filter((other) => other.hasOwnTables && namesIn(other.tables).exactly(text).length);
        if (!others.length) return undefined;
        const where = listed(others.map(({ title }) => title));
        return new Refusal(`${option}: ${quoted(text)} is not a ${kind} in ${game.title}, but is in ${where}.`, {
          options: [option],
        });
      };
      return { lexicon: namesIn(game.tables), expected: expectedIn(game), foreign };
    },
    show: nameOf,
  }).phrase(String);
}

export const role: Option<Role> = character("role", roleNames)
  .forField("role")
  .hears(({ role }) => role);
export const race: Option<Race> = character("race", raceNames)
  .forField("race")
  .hears(({ race }) => race);
