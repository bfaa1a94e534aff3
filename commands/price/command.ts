import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { flag, integer, named } from "../../src/command/kinds.ts";
import { ITEMS } from "../../src/command/options/names.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import { whyUnpriced } from "../../src/mechanics/price/price.ts";
import { Refusal } from "../../src/refusal.ts";
import { identifyCard } from "./identify-card.ts";
import * as shop from "./options.ts";
import { identifyAsked, quoteAsked, tableAsked } from "./questions.ts";
import { quoteCard } from "./quote-card.ts";
import { identifyOptions, riddleOf } from "./riddle.ts";
import { tableCard } from "./table-card.ts";
import { parties, racesOf } from "./terms.ts";

const FAMILY = {
  group: "Looking up",
  summary: "Shop prices: identify an item, work out a quote, or see the cheat sheet",
} as const;

export const price = defineFamily(FAMILY, [
  defineCommand({
    name: "price identify",
    summary: "What an unidentified item can be, from its price in a shop",
    mechanic: prices,
    bare: "line",
    // When nothing fits, every enchantment of every item is tried at each Charisma.
    slow: ({ class: kind, line }) =>
      kind === "armor" ||
      kind === "weapon" ||
      (line !== undefined && !/scroll|potion|wand|ring\b(?! mail)|amulet|book/i.test(line)),
    options: identifyOptions,
    asked: identifyAsked,
    examples: ["class:scroll price:80 charisma:12", 'line:"a scroll labeled FOO (for sale, 133 zorkmids)"'],
    run: (question, context) => identifyCard(riddleOf(question, context), context),
  }),

  defineCommand({
    name: "price quote",
    summary: "What a shopkeeper asks or offers for an item",
    mechanic: prices,
    random: "on request",
    bare: "item",
    options: {
      item: named("The item", ITEMS).required(),
      trade: shop.trade,
      charisma: shop.charisma,
      enchantment: integer("Its enchantment; only weapons and armor gain from it", -99, 99)
        .phrase(() => "+0")
        .default(0),
      count: shop.count,
      holy: flag("For water: it is holy or unholy"),
      status: shop.status,
      ...parties,
    },
    asked: quoteAsked,
    takes: {
      plus: "enchantment",
      count: "count",
      buc: ({ value }, { item }) => (/water/i.test(String(item)) ? { holy: value !== "uncursed" } : undefined),
      ...shop.DEVALUED,
    },
    examples: ['item:"speed boots" charisma:9'],
    run(question, context) {
      const { item, enchantment, holy, trade, charisma, count, status } = question;
      const { race, raceFactor } = racesOf(question, context);
      const deal = { trade, charisma, count, status, race, raceFactor };
      shop.checkStatus(status, context);
      const obstacle = whyUnpriced(item, status.has("identified"));
      if (obstacle) throw new Refusal(`item: ${obstacle}, so ${item.name} has no quote.`, { options: ["item"] });
      return quoteCard({ item, enchantment, holy }, deal, context);
    },
  }),

  defineCommand({
    name: "price table",
    summary: "The cheat sheet of one class of item, for your Charisma",
    mechanic: prices,
    bare: "class",
    options: { class: shop.itemClass.required(), charisma: shop.charisma, status: shop.status, ...parties },
    asked: tableAsked,
    examples: ["class:scroll charisma:9"],
    run({ class: kind, charisma, status, ...who }, context) {
      shop.checkStatus(status, context);
      return tableCard(kind, { charisma, status, ...racesOf(who, context) }, context);
    },
  }),
]);
