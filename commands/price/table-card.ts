import type { Context } from "../../src/command/define.ts";
import { at, groupBy, present, unique } from "../../src/lists.ts";
import { hazardOf } from "../../src/mechanics/item/hazards.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import type { Deal, Ware } from "../../src/mechanics/price/price.ts";
import { basePrice, pricesOf, whyUnpriced } from "../../src/mechanics/price/price.ts";
import type { Card } from "../../src/reply/card.ts";
import { capitalized } from "../../src/words.ts";
import { dangersUnread, flagged, WIKI } from "./identify-card.ts";
import { assumptions } from "./terms.ts";

export function tableCard(kind: string, terms: Omit<Deal, "trade" | "count">, context: Context): Card {
  const { game } = context;
  const rules = prices.rulesIn(game);
  const all = game.tables.items().filter((item) => item.class === kind && item.frequency && !whyUnpriced(item, false));
  const unknown = all.filter(({ appearance }) => appearance);
  const wares = (unknown.length ? unknown : all).map((item) => ({ item, enchantment: 0 }));
  const figures = (ware: Ware, trade: Deal["trade"]): string =>
    pricesOf(ware, { ...terms, trade, count: 1 }, rules).join("/");
  // Items of one base price can still differ, in a black market or by a rule of their own.
  const lines = [
    ...groupBy(wares, (ware) => [basePrice(ware, rules), figures(ware, "buy"), figures(ware, "sell")].join()).values(),
  ]
    .map((group) => [basePrice(at(group, 0), rules), group] as const)
    .sort(([a], [b]) => a - b)
    .map(([base, group]) => {
      const pricesFor = (trade: Deal["trade"]): string => figures(at(group, 0), trade);
      return {
        code: `${base}: buy ${pricesFor("buy")}, sell ${pricesFor("sell")}`,
        summary: `${base}→${pricesFor("buy")}`,
        text: group.map(({ item }) => flagged(item, game)).join(", "),
      };
    });
  return {
    title: `${capitalized(kind)} prices at Charisma ${terms.charisma}`,
    assuming: assumptions(undefined, context),
    lead: `By base price. The figure after a slash ${rules.capsOffers ? "is rarer" : "comes 1 time in 4"}.`,
    summary: `Base price, then what you pay: ${unique(lines.map(({ summary }) => summary)).join(", ")}.`,
    room: 22,
    lines,
    notes: present([
      dangersUnread(game),
      wares.some(({ item }) => hazardOf(item, game)) && "⚠ marks what is dangerous to try.",
      (kind === "armor" || kind === "weapon") &&
        `An enchantment of +1 makes a base price of 10 into ${rules.enchanted(10, 1)}, and +2 into ${rules.enchanted(10, 2)}.`,
      kind === "potion" && `Holy and unholy water have base ${game.tables.item("potion of water").price}.`,
    ]),
    wiki: WIKI,
  };
}
