// The options that name a wand, a spell or a scroll.
import { named } from "../../src/command/kinds.ts";
import { Option } from "../../src/command/option.ts";
import type { Game } from "../../src/games/games.ts";
import { oncePer } from "../../src/lists.ts";
import { EFFECTS } from "../../src/mechanics/zap/effects.ts";
import { SOURCES, type Source } from "../../src/mechanics/zap/rules.ts";
import { readItem } from "../../src/names/item-text.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import type { Item } from "../../src/tables/rows.ts";

const CLASSES: Readonly<Record<Source, string>> = { wand: "wand", spell: "spellbook", scroll: "scroll" };

export const bareName = ({ name }: Item): string => name.replace(/^(wand|spellbook|scroll) of /, "");

/** How the item is used, if it is one whose effect is known. */
export const sourceOf = (item: Item): Source | undefined =>
  SOURCES.find((source) => item.class === CLASSES[source] && bareName(item) in EFFECTS[source]);

export const coveredIn = (game: Game, source: Source): string[] =>
  game.tables
    .items()
    .filter((item) => sourceOf(item) === source)
    .map(bareName);

/** The whole class is searched, so that a wand of light is refused and not taken for lightning. */
export function sourceOption(source: Source, description: string): Option<Item> {
  const namesIn = oncePer((game: Game) => {
    const items = game.tables.items().filter((item) => item.class === CLASSES[source]);
    return new Lexicon(
      items.map((item) => {
        const name = bareName(item);
        return { name, value: item, aliases: () => [item.name, `${source} of ${name}`, `${name} ${source}`] };
      }),
    );
  });
  const { spec } = named<Item>(description, {
    search: (game) => ({
      lexicon: namesIn(game),
      expected: `a ${source} in ${game.title}`,
      read: (text) => readItem(text, game.tables),
    }),
    show: bareName,
  });
  const suggest = (typed: string, game: Game): string[] => {
    const covered = coveredIn(game, source);
    const found = typed.trim() ? namesIn(game).suggest(typed) : covered;
    return found.filter((name) => covered.includes(name));
  };
  return new Option({ ...spec, suggest });
}
