// An option that takes an item or an artifact.
import type { Names } from "../command/kinds.ts";
import type { Game } from "../games/game.ts";
import { oncePer } from "../lists.ts";
import { itemForms, readItem } from "../names/item-text.ts";
import { Lexicon } from "../names/lexicon.ts";
import { artifactNames, itemNames } from "../names/things.ts";
import type { Artifact, Item } from "../tables/rows.ts";
import type { Tables } from "../tables/tables.ts";
import { ARTIFACTS, ITEMS } from "./names.ts";

export type Gear = Item | Artifact;

const gearNames = oncePer(
  (tables: Tables): Lexicon<Gear> =>
    new Lexicon<Gear>([...itemNames(tables).entries, ...artifactNames(tables).entries]),
);

export const GEAR: Names<Gear> = {
  search: (game, option) => ({
    lexicon: gearNames(game.tables),
    expected: `an item or artifact in ${game.title}`,
    read: (typed) => readItem(typed, game.tables, true),
    rephrase: itemForms,
    foreign: (typed) => ITEMS.search(game, option).foreign?.(typed) ?? ARTIFACTS.search(game, option).foreign?.(typed),
  }),
  show: ({ name }) => name,
};

export function partsOf(gear: Gear, { tables }: Game): { readonly item: Item; readonly artifact?: Artifact } {
  return "base" in gear ? { item: tables.item(gear.base), artifact: gear } : { item: gear };
}
