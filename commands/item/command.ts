import { defineCommand } from "../../src/command/define.ts";
import { choice, named } from "../../src/command/kinds.ts";
import { ITEMS, MONSTERS } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { type Look, lookNames, looksIn } from "../../src/names/appearances.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { itemNames } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Item } from "../../src/tables/rows.ts";
import type { Tables } from "../../src/tables/tables.ts";
import { hasMonster, itemCard, ofMonster, SUBJECTS } from "./card.ts";
import { lookCard } from "./look-card.ts";
import { asked } from "./questions.ts";

/** An appearance that only one item has is already among that item's aliases. */
const itemsAndLooks = oncePer((tables: Tables): Lexicon<Item | Look> => {
  const items = itemNames(tables);
  const looks = lookNames(tables).entries.filter(
    ({ name, value }) => value.items.length > 1 && looksIn(tables).has(name) && !items.exactly(name).length,
  );
  return new Lexicon<Item | Look>([
    ...items.entries,
    ...looks.map(({ name, value, aliases }) => ({ name, value, aliases, secondary: true })),
  ]);
});

export const item = defineCommand({
  name: "item",
  group: "Looking up",
  summary: "An item's figures, or what an unidentified one may be",
  mechanic: lookUps,
  bare: "name",
  options: {
    name: named<Item | Look>("The item's name, its unidentified appearance, or an inventory line", {
      search: (game, option) => ({ ...ITEMS.search(game, option), lexicon: itemsAndLooks(game.tables) }),
      literal: (typed, { tables }) => tables.findItem(typed),
      show: (found) => ("look" in found ? found.look : found.name),
    }).required(),
    monster: named("For a corpse, tin, egg, statue or figurine: whose it is", MONSTERS),
    about: choice("Lead with just this", SUBJECTS),
  },
  takes: { monster: "monster" },
  asked,
  examples: ['name:"long sword"', 'name:"gray stone"'],
  run({ name, monster, about }, context) {
    if (monster && ("look" in name || !hasMonster(name)))
      throw new Refusal("monster goes only with a corpse, tin, egg, statue or figurine.", { options: ["monster"] });
    return "look" in name
      ? lookCard(name, context.game)
      : itemCard(monster ? ofMonster(name, monster) : name, context, monster, about);
  },
});
