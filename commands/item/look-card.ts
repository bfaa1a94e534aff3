import type { Game } from "../../src/games/games.ts";
import { groupBy, present } from "../../src/lists.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import type { Look } from "../../src/names/appearances.ts";
import { itemNames } from "../../src/names/things.ts";
import type { Card } from "../../src/reply/card.ts";
import { ROOM_FOR_A_LOOK_UP } from "../../src/reply/fields.ts";
import { capitalized, counted, firstFew, grouped } from "../../src/words.ts";

export function lookCard({ look, items }: Look, game: Game): Card {
  const byPrice = [...groupBy(items, ({ price }) => price)].sort(([a], [b]) => a - b);
  const fields = byPrice.map(([price, group]) => ({
    label: `${grouped(price)} zm`,
    text: group.map(({ name }) => name).join(", "),
  }));
  const namesakes = itemNames(game.tables)
    .partial(look)
    .filter(({ value }) => !items.includes(value))
    .map(({ name }) => name);
  return {
    title: capitalized(look),
    lead: `It may be any of ${counted(items.length, "item")}, by base price:`,
    summary: `It may be ${firstFew(
      items.map(({ name }) => name),
      10,
    )}.`,
    room: ROOM_FOR_A_LOOK_UP,
    lines: fields,
    fields,
    notes: present([
      namesakes.length && `Similar in name: ${firstFew(namesakes, 6)}.`,
      prices.has(game) && byPrice.length > 1 && "/price identify narrows it down from a shop's price.",
    ]),
    offer: { prompt: "Look one up", option: "name", choices: [...items.map(({ name }) => name), ...namesakes] },
  };
}
