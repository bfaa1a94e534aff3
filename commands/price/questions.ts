import type { Asked, Listener } from "../../src/ask/listen.ts";
import { either, examplesOf, firstOf, not, nothing, number } from "../../src/ask/listen.ts";
import * as shop from "./options.ts";
import { isShopLine } from "./shop-line.ts";

const SHOPPING =
  /zorkmid|\bzm\b|\bgold\b|\$|\bcost|\bprice|\bsell|\bsold|\boffer|\bbuy|\bshop|\bshk\b|\bwants\b|\bask(s|ing)\b|for sale|\bpa(y|id)|\bcha(risma)?\b|\bworth\b/;
const UNKNOWN_WARE = /<look>|\b(scroll|potion|wand|ring|amulet|spellbook|book)s?\b(?! of)/;

/** The one number that is no Charisma, level or count. */
const heardPrice = number(
  /(?<!\b(?:cha|ch|charisma|level|xl)(?: is| of| at| :)? )(?<![\d+])(\d+)\b(?! (?:cha|charisma)\b| (?:scrolls|potions|<look>s))/,
);

export const identifyAsked: Asked = {
  examples: examplesOf(`
    a scroll costs 100, what is it
    potion for 150 zorkmids with charisma 10
    what wand sells for 250
    shopkeeper offers 75 for my ring
    which amulet is 200 gold at cha 15
    price identify a spellbook at 400
    what could a <look> for 300 be
    the shop wants 67 for a <look>
    I paid 89 for a scroll as a <role>
    a scroll costs 200, I am an <race> and the shopkeeper is a <race>
    a wand costs 5000 in the black market
    base price 60 scroll
    which potions have price 50
    <look> costs 50
    I can sell this wand for 100
    armor priced at 66
    unknown ring 300 zm
    scroll 20
    potion 100
    wand 500
    ring 200
    tool 50
  `),
  needs: [
    either(UNKNOWN_WARE, /\b(armou?r|tool)\b(?<!enchant armou?r)/),
    heardPrice,
    either(SHOPPING, /\b(for|at|base) \d/),
  ],
  form: ({ original }) =>
    isShopLine(original)
      ? { line: original.replace(/^.*?["“](.+)["”].*$/, (whole, inner: string) => (isShopLine(inner) ? inner : whole)) }
      : undefined,
  hears: Object.fromEntries(
    Object.entries({
      price: heardPrice,
      trade: shop.trade.spec.listener,
      class: firstOf(shop.itemClass.spec.listener ?? nothing, ({ looks }) => looks[0]?.row.items[0]?.class),
      appearance: (({ looks }) => looks[0]?.row.look) satisfies Listener,
    }).map(([name, listener]): [string, Listener] => [
      name,
      (heard) => (isShopLine(heard.original) ? undefined : listener?.(heard)),
    ]),
  ),
};

export const quoteAsked: Asked = {
  examples: examplesOf(`
    how much does a <item> cost
    what is the price of a <item>
    how much is a <item> in a shop
    what does a <item> sell for
    <item> price with charisma 8
    what will a shopkeeper pay for my <item>
    how much to buy a +2 <item> as a <role>
    what is a <item> worth
    how much gold for a <item>
    cost of <item> at cha 18
  `),
  needs: [
    /<item>/,
    /\bcost|\bprice|\bsell|\bbuy|\bshops?\b|\bshopkeep\w* (give|offer|charge|want|ask)|\bpay|\bworth\b(?! (it|getting|using|wearing))|how much (is|are|for|gold)\b|\bcha(risma)?\b/,
    not(/energy|\bpw\b|mana|\bcast|base (price|cost)/),
  ],
  hears: { item: ({ items }) => items[0]?.phrase },
};

export const tableAsked: Asked = {
  examples: examplesOf(`
    scroll prices
    price table for potions
    wand price list at charisma 10
    ring price chart
    cheat sheet of spellbook prices
    price identification table for amulets
    armor prices
    tool prices
  `),
  needs: [
    not(heardPrice),
    /\bprices\b|price (table|list|chart|id)|cheat ?sheet/,
    /\b(scroll|potion|wand|ring|amulet|spellbook|book|armou?r|tool)s?\b/,
  ],
};
