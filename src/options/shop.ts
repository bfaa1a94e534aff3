// From what a player says about a shop to the items in question and the terms of the deal.

import { choice, integer, type Names, named, namedList, statusOf, text } from "../command/kinds.ts";
import type { Values } from "../command/option.ts";
import type { Game } from "../games/game.ts";
import { allOf, oneOf } from "../language/listen.ts";
import { present, unique } from "../lists.ts";
import { type Deal, HUNGERS, MARKED_ROLES, SHOP_STATUS, type ShopStatus } from "../mechanics/shop/price.ts";
import { type Look, lookNames } from "../names/appearances.ts";
import { bareItem } from "../names/pasted.ts";
import { itemNames } from "../names/things.ts";
import { Refusal } from "../refusal.ts";
import type { Item } from "../tables/rows.ts";
import { listed, quoted } from "../words.ts";
import * as hero from "./hero.ts";
import { ITEMS } from "./names.ts";
import { parseShopLine } from "./shop-line.ts";

export const CLASSES = [
  "scroll",
  "potion",
  "wand",
  "ring",
  "amulet",
  "spellbook",
  "armor",
  "tool",
  "weapon",
  "food",
  "gem",
] as const;

export const itemClass = choice("The kind of item", CLASSES, {
  scroll: ["?"],
  potion: ["!"],
  wand: ["/"],
  ring: ["="],
  amulet: ['"'],
  spellbook: ["+", "book"],
  armor: ["["],
  tool: ["("],
  weapon: [")"],
  food: ["%", "comestible"],
  gem: ["*", "stone", "gray stone"],
}).hears(({ rest }) =>
  /\b(scroll|potion|wand|ring|amulet|spellbook|book|armou?r|tool|weapon)s?\b/
    .exec(rest)?.[1]
    ?.replace(/^book/, "spellbook")
    .replace("ou", "o"),
);

export const trade = choice("Whether you buy or sell", ["buy", "sell"], {
  buy: ["buying", "pay"],
  sell: ["selling", "offer"],
})
  .phrase((way) => `${way}ing`)
  .default("buy")
  .hears(
    oneOf({
      sell: /\b(i|to|can|when|for|and|it|that|which) (sell|sold)\b|\bsell(ing|s? for)\b|\boffer(s|ed|ing)?\b|\bpays? me|\bgives? me|^sell/,
    }),
  );

export const charisma = hero.charisma.default(11);

export const count = integer("How many are in the stack; the price is for all of them", 1, 999)
  .phrase(() => "")
  .default(1);

export const status = statusOf(SHOP_STATUS, {
  sucker: ["tourist", "dunce", "dunce cap", "shirt"],
  identified: ["known"],
})
  .withHeroWord(({ role, level = 1 }, { given, game }) => {
    const word = String(role).toLowerCase() as ShopStatus | "tourist";
    if (word === "tourist") return Number(level) < 15 ? "sucker" : undefined;
    const typedOne = MARKED_ROLES.some((marked) => String(given.status).toLowerCase().includes(marked));
    return word in game.rules.shop.roleMarkups && !typedOne ? word : undefined;
  })
  .hears((heard) =>
    heard.role === "Tourist"
      ? "sucker"
      : allOf({ sucker: /dunce|shirt showing|visible shirt/, angry: /\bangry\b/ })(heard),
  );

export const appearance = named<Look>("What it looks like, such as boots, cloak, lamp or gray stone", {
  search: (game) => ({
    lexicon: lookNames(game.tables),
    expected: `an unidentified appearance in ${game.title}`,
    rephrase: (typed) => [typed, bareItem(typed)],
  }),
  show: ({ look }) => look,
});

/** "identify" is both a scroll and a spellbook. Such a name stays as typed, and the class in question settles it. */
const KNOWN: Names<Item | string> = {
  search: ITEMS.search,
  literal: (typed, game) => {
    const classes = itemNames(game.tables)
      .known(typed)
      .map(({ value }) => value.class);
    return classes.length > 1 && unique(classes).length === classes.length ? typed : undefined;
  },
  show: (known) => (typeof known === "string" ? known : known.name),
};

export const identifyOptions = {
  class: itemClass,
  price: integer("The price that the shopkeeper named", 0, 100_000_000),
  trade,
  charisma,
  status,
  appearance,
  count,
  known: namedList("Items that you have identified, to rule them out", KNOWN),
  line: text("In place of class, price and trade: the shop's message, pasted", 300),
};

export function checkStatus(words: ReadonlySet<ShopStatus>, game: Game): void {
  const details = { options: ["status"] };
  for (const rivals of [HUNGERS, MARKED_ROLES]) {
    if (rivals.filter((word) => words.has(word)).length > 1)
      throw new Refusal(`status can hold only one of ${listed(rivals)}.`, details);
  }
  if (words.has("black-market") && !game.rules.shop.hasBlackMarket)
    throw new Refusal(`status: ${game.title} has no black market.`, details);
}

export interface Riddle {
  /** What the player sees. */
  readonly subject: string;
  readonly candidates: readonly Item[];
  readonly price: number;
  readonly deal: Deal;
}

/** What a pasted name may be. A label that the game lacks still gives its class away. */
function wareLook(ware: string, game: Game): Look & { identified?: boolean } {
  const [item] = itemNames(game.tables).exactly(ware.replace(/s(?= of |$)/, ""));
  const names = lookNames(game.tables);
  const [look] = names.known(ware.replace(/^scrolls /i, "scroll "));
  if (look && (!item || item.name.toLowerCase() !== ware.toLowerCase())) return look.value;
  const named = item ?? itemNames(game.tables).known(ware)[0];
  if (named) return { look: named.name, items: [named.value], identified: true };
  const [group] = ware.split(" ").flatMap((word) => names.known(word));
  if (group) return group.value;
  throw new Refusal(`line: ${quoted(ware)} is not an item or an appearance in ${game.title}.`, { options: ["line"] });
}

export function riddleOf(question: Values<typeof identifyOptions>, game: Game): Riddle {
  const { class: kind, known = [], line } = question;
  checkStatus(question.status, game);
  const pasted = line === undefined ? undefined : parseShopLine(line);
  const price = pasted?.price ?? question.price;
  const seen = pasted && wareLook(pasted.ware, game);
  const look = question.appearance ?? seen;
  if (price === undefined || !(kind || look)) {
    throw new Refusal("Give class and price, as in class:scroll price:80, or paste the shop's message as line.");
  }
  const family = (look?.items ?? game.tables.items()).filter((item) => !kind || item.class === kind);
  if (!family.length) throw new Refusal(`${quoted(look?.look ?? "")} is not of class ${kind}.`, { options: ["class"] });
  const ruledOut = known.flatMap((each) =>
    typeof each === "string"
      ? itemNames(game.tables)
          .known(each)
          .map(({ value }) => value)
      : [each],
  );
  const words = new Set([...question.status, ...present([seen?.identified && ("identified" as const)])]);
  const { trade, count } = pasted ?? question;
  return {
    subject: look?.look ?? kind ?? "",
    candidates: family.filter((item) => !ruledOut.includes(item)),
    price,
    // An offer names a stack without its size, which the player may add.
    deal: { trade, count: Math.max(count, question.count), charisma: question.charisma, status: words },
  };
}
