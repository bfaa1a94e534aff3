import type { Game } from "../../src/games/games.ts";
import { at, groupBy, present } from "../../src/lists.ts";
import { hazardOf } from "../../src/mechanics/item/hazards.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import type { Deal } from "../../src/mechanics/price/price.ts";
import { basePrice, pricesOf, whyUnpriced } from "../../src/mechanics/price/price.ts";
import type { Card } from "../../src/reply/card.ts";
import { capitalized } from "../../src/words.ts";
import { flagged, WIKI } from "./identify-card.ts";

export function tableCard(kind: string, { charisma, status }: Pick<Deal, "charisma" | "status">, game: Game): Card {
  const all = game.tables.items().filter((item) => item.class === kind && item.frequency && !whyUnpriced(item, false));
  const unknown = all.filter(({ appearance }) => appearance);
  const wares = (unknown.length ? unknown : all).map((item) => ({ item, enchantment: 0 }));
  const lines = [...groupBy(wares, basePrice)]
    .sort(([a], [b]) => a - b)
    .map(([base, group]) => {
      const pricesFor = (trade: Deal["trade"]): string =>
        pricesOf(at(group, 0), { trade, charisma, status, count: 1 }, prices.rulesIn(game)).join("/");
      return {
        code: `${base}: buy ${pricesFor("buy")}, sell ${pricesFor("sell")}`,
        summary: `${base}→${pricesFor("buy")}`,
        text: group.map(({ item }) => flagged(item, game)).join(", "),
      };
    });
  return {
    title: `${capitalized(kind)} prices at Charisma ${charisma}`,
    lead: "By base price. The figure after a slash comes 1 time in 4.",
    summary: `Base price, then what you pay: ${lines.map(({ summary }) => summary).join(", ")}.`,
    room: 22,
    lines,
    notes: present([
      wares.some(({ item }) => hazardOf(item, game)) && "⚠ marks what is dangerous to try.",
      (kind === "armor" || kind === "weapon") && "Each point of enchantment adds 10 to the base price.",
      kind === "potion" && `Holy and unholy water have base ${game.tables.item("potion of water").price}.`,
    ]),
    wiki: WIKI,
  };
}
