import { flagged, identifyCard, WIKI } from "../src/cards/price/identify.ts";
import { defineCommand } from "../src/command/define.ts";
import { flag, integer, named } from "../src/command/kinds.ts";
import { firstOf, type Listener, nothing, number, plus } from "../src/language/listen.ts";
import { at, groupBy, present } from "../src/lists.ts";
import { basePrice, type Deal, pricesOf, quote, whyUnpriced } from "../src/mechanics/shop/price.ts";
import { ITEMS } from "../src/options/names.ts";
import { identifyOptions, riddleOf } from "../src/options/riddle.ts";
import * as shop from "../src/options/shop.ts";
import { isShopLine } from "../src/options/shop-line.ts";
import { Refusal } from "../src/refusal.ts";
import { forecast } from "../src/reply/forecast.ts";
import { odds } from "../src/reply/numbers.ts";
import { capitalized, grouped } from "../src/words.ts";

const zorkmids = (price: number): string => (price ? `${grouped(price)} zm` : "no offer");

const SHOPPING =
  /zorkmid|\bzm\b|\bgold\b|\$|\bcost|\bprice|\bsell|\bsold|\boffer|\bbuy|\bshop|\bshk\b|\bwants\b|\bask(s|ing)\b|for sale|\bpa(y|id)|\bcha(risma)?\b|\bworth\b/;
const UNKNOWN_WARE = /<look>|\b(scroll|potion|wand|ring|amulet|spellbook|book)s?\b(?! of)/;

/** The one number that is no Charisma, level or count. */
const heardPrice = number(
  /(?<!\b(?:cha|ch|charisma|level|xl)(?: is| of| at| :)? )(?<![\d+])(\d+)\b(?! (?:cha|charisma)\b| (?:scrolls|potions|<look>s))/,
);

const unlessPasted =
  (listener?: Listener): Listener =>
  (heard) =>
    isShopLine(heard.original) ? undefined : listener?.(heard);

const HOLY_WATER = /holy water|\b(blessed|cursed) (potions? of )?water/i;

export const price = [
  defineCommand({
    name: "price identify",
    summary: "What an unidentified item can be, from its price in a shop",
    mechanic: "price",
    bare: "line",
    options: identifyOptions,
    asked: {
      cues: [
        [9.5, ({ original }) => isShopLine(original)],
        [6.3, SHOPPING, ({ rest }) => UNKNOWN_WARE.test(rest), heardPrice],
        [3.9, /\b(for|at) \d/, ({ rest }) => UNKNOWN_WARE.test(rest)],
      ],
      hears: {
        line: ({ original }) =>
          isShopLine(original)
            ? original.replace(/^.*?["“](.+)["”].*$/, (whole, inner: string) => (isShopLine(inner) ? inner : whole))
            : undefined,
        price: unlessPasted(heardPrice),
        trade: unlessPasted(shop.trade.spec.listener),
        class: unlessPasted(firstOf(shop.itemClass.spec.listener ?? nothing, ({ looks }) => looks[0]?.items[0]?.class)),
        appearance: unlessPasted(({ looks }) => looks[0]?.look),
      },
    },
    examples: ["class:scroll price:80 charisma:12", 'line:"a scroll labeled FOO (for sale, 133 zorkmids)"'],
    run: (question, context) => identifyCard(riddleOf(question, context), context.game),
  }),

  defineCommand({
    name: "price quote",
    summary: "What a shopkeeper asks or offers for an item",
    mechanic: "price",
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
    },
    asked: {
      cues: [
        [
          5,
          /<item>/,
          /\bcost|\bprice|\bsell|\bbuy|\bshop|\bpay|\bworth\b(?! (it|getting|using|wearing))|how much (is|are|for)\b|\bcha(risma)?\b/,
        ],
      ],
      hears: {
        item: ({ items }) => items[0]?.name,
        enchantment: plus,
        holy: ({ text }) => HOLY_WATER.test(text) || undefined,
      },
    },
    takes: {
      plus: "enchantment",
      count: "count",
      buc: ({ value }, { item }) => (/water/i.test(String(item)) ? { holy: value !== "uncursed" } : undefined),
      ...shop.DEVALUED,
    },
    examples: ['item:"speed boots" charisma:9'],
    run({ item, enchantment, holy, ...deal }, { game, seed }) {
      const { trade, charisma, count, status } = deal;
      shop.checkStatus(status, game);
      const obstacle = whyUnpriced(item, status.has("identified"));
      if (obstacle) throw new Refusal(`item: ${obstacle}, so ${item.name} has no quote.`, { options: ["item"] });
      const ware = { item, enchantment, holy };
      const isWater = item.name === "potion of water";
      const enchantable = item.class === "weapon" || item.class === "armor";
      return forecast(seed, {
        title: `${trade === "buy" ? "Buying" : "Selling"} ${count > 1 ? `${count} × ` : ""}${isWater && holy ? "holy or unholy water" : item.name}`,
        wiki: WIKI,
        inputs: {
          trade,
          charisma: trade === "buy" ? charisma : undefined,
          enchantment: enchantable ? enchantment : undefined,
        },
        rule: (dice) => quote(ware, deal, game.rules.shop, dice),
        describe: ({ values }) => ({ effect: zorkmids(values.price) }),
        summarize: (outcomes) => {
          const [usual, other] = outcomes.map(({ values }) => values.price).ranked();
          const cheated = other
            ? `. While it is unidentified, ${odds(other[1])} for ${zorkmids(other[0])} instead`
            : "";
          return {
            lead: `${capitalized(zorkmids(usual?.[0] ?? 0))}${cheated}.`,
            lines: [{ label: "Base price", text: `${grouped(basePrice(ware))} zm` }],
            rows: [],
            notes: present([
              isWater && !holy && `This is uncursed water. Holy and unholy water have base ${item.price}.`,
            ]),
          };
        },
      });
    },
  }),

  defineCommand({
    name: "price table",
    summary: "The cheat sheet of one class of item, for your Charisma",
    mechanic: "price",
    bare: "class",
    options: { class: shop.itemClass.required(), charisma: shop.charisma, status: shop.status },
    asked: {
      cues: [
        [
          4.4,
          /\bprices\b|price (table|list|chart|id)|cheat ?sheet/,
          /\b(scroll|potion|wand|ring|amulet|spellbook|book|armou?r|tool)s?\b/,
        ],
        [1, /\bprice/],
      ],
    },
    examples: ["class:scroll charisma:9"],
    run({ class: kind, charisma, status }, { game }) {
      shop.checkStatus(status, game);
      const all = game.tables
        .items()
        .filter((item) => item.class === kind && item.frequency && !whyUnpriced(item, false));
      const unknown = all.filter(({ appearance }) => appearance);
      const wares = (unknown.length ? unknown : all).map((item) => ({ item, enchantment: 0 }));
      const lines = [...groupBy(wares, basePrice)]
        .sort(([a], [b]) => a - b)
        .map(([base, group]) => {
          const prices = (trade: Deal["trade"]): string =>
            pricesOf(at(group, 0), { trade, charisma, status, count: 1 }, game.rules.shop).join("/");
          return {
            code: `${base}: buy ${prices("buy")}, sell ${prices("sell")}`,
            text: group.map(({ item }) => flagged(item)).join(", "),
          };
        });
      return {
        title: `${capitalized(kind)} prices at Charisma ${charisma}`,
        lead: "By base price. The figure after a slash comes 1 time in 4.",
        lines,
        notes: present([
          lines.some(({ text }) => text.includes("⚠")) && "⚠ marks what is dangerous to try.",
          (kind === "armor" || kind === "weapon") && "Each point of enchantment adds 10 to the base price.",
          kind === "potion" && `Holy and unholy water have base ${game.tables.item("potion of water").price}.`,
        ]),
        wiki: WIKI,
      };
    },
  }),
];
