// From what a player says about a shop to the items in question and the terms of the deal.
import type { Context } from "../../src/command/define.ts";
import { integer, type Names, named, namedList, text } from "../../src/command/kinds.ts";
import type { Values } from "../../src/command/option.ts";
import { ITEMS } from "../../src/command/options/names.ts";
import type { Game } from "../../src/games/games.ts";
import { present, range, unique } from "../../src/lists.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import type { Clue } from "../../src/mechanics/price/identify.ts";
import { type Look, lookNames } from "../../src/names/appearances.ts";
import { itemForms, readItem } from "../../src/names/item-text.ts";
import { type Described, partOf } from "../../src/names/parts.ts";
import { itemNames } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Item } from "../../src/tables/rows.ts";
import { quoted } from "../../src/words.ts";
import { charisma, checkStatus, count, DEVALUED, itemClass, status, trade } from "./options.ts";
import { offersBehind, parseShopLine } from "./shop-line.ts";
import { parties, racesOf } from "./terms.ts";

const appearance = named<Look>("What it looks like, such as boots, cloak, lamp or gray stone", {
  search: (game) => ({
    lexicon: lookNames(game.tables),
    expected: `an unidentified appearance in ${game.title}`,
    read: (typed) => readItem(typed, game.tables),
    rephrase: itemForms,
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
  ...parties,
  appearance,
  count,
  known: namedList("Items that you have identified, to rule them out", KNOWN),
  line: text("In place of class, price and trade: the shop's message, pasted", 300),
};

export interface Riddle extends Clue {
  /** What the player sees. */
  readonly subject: string;
}

type Question = Values<typeof identifyOptions>;

/** What a pasted name may be. A label that the game lacks still gives its class away. */
function wareLook(ware: string, game: Game): Look & { identified?: boolean } {
  const [item] = itemNames(game.tables).exactly(ware.replace(/s(?= of |$)/, ""));
  const names = lookNames(game.tables);
  const [look] = itemForms(ware).flatMap((form) => names.known(form));
  if (look && (!item || item.name.toLowerCase() !== ware.toLowerCase())) return look.value;
  const named = item ?? itemNames(game.tables).known(ware)[0];
  if (named) return { look: named.name, items: [named.value], identified: true };
  const [group] = ware.split(" ").flatMap((word) => names.known(word));
  if (group) return group.value;
  throw new Refusal(`line: ${quoted(ware)} is not an item or an appearance in ${game.title}.`, { options: ["line"] });
}

/** An offer names a stack in the plural, without its size. */
function stackSize(ware: Described, look: Look, typed: number | undefined, line: string): number {
  const counted = partOf(ware, "count")?.value;
  if (counted) return Number(counted);
  const noun = (name: string): string => name.replace(/ (of|labell?ed) .*/i, "");
  const isPlural = /\bthem\?/.test(line) || (/[^s]s$/.test(noun(ware.name)) && !noun(look.look).endsWith("s"));
  if (!isPlural || typed !== undefined) return isPlural ? (typed ?? 1) : 1;
  const problem = "count: that price is for a whole stack, so say how many there are.";
  throw new Refusal(problem, { options: ["count"], choices: range(2, 9).map(String) });
}

/** A pasted line, which must agree with whatever was typed beside it. */
function fromLine(line: string, question: Question, { game, origin, caveat }: Context) {
  const pasted = parseShopLine(line, prices.rulesIn(game).floorTag);
  const ware = readItem(pasted.ware, game.tables);
  const look = wareLook(ware.name, game);
  const size = pasted.each
    ? 1
    : stackSize(ware, look, origin("count") !== "default" ? question.count : undefined, line);
  const said = { price: pasted.price, trade: pasted.trade, count: pasted.each ? question.count : size };
  for (const [option, value] of Object.entries(said)) {
    const typed = question[option as keyof typeof said];
    if (origin(option) !== "default" && typed !== value)
      throw new Refusal(`line gives the ${option} as ${value}, but ${option} is ${typed}. Leave one out.`);
  }
  if (question.appearance && !question.appearance.items.some((item) => look.items.includes(item)))
    throw new Refusal(`line is about ${quoted(look.look)}, but appearance is ${quoted(question.appearance.look)}.`);
  const { assumes = "" } = prices.rulesIn(game);
  for (const part of ware.parts) {
    if (["material", "erosion", "proof"].includes(part.kind) && assumes.includes(part.kind))
      throw new Refusal(`line: ${quoted(part.text)} can change a price in ${game.title}, which is not covered.`, {
        options: ["line"],
      });
    const check = DEVALUED[part.kind];
    if (typeof check === "function") check(part, {}, game);
  }
  const unused = ware.parts.filter(({ kind }) => kind !== "count" && kind !== "plus").map((part) => part.text);
  if (pasted.rest) unused.push(`the other prices (${pasted.rest.replace(/^-/, "")})`);
  if (unused.length) caveat(`Not taken into account: ${unused.join(", ")}.`);
  if (pasted.credit) caveat("Credit is nine tenths of the offer, so the offer was worked out from it.");
  const plus = partOf(ware, "plus")?.value;
  return {
    look,
    prices: pasted.credit ? offersBehind(pasted.price) : [pasted.price],
    enchantment: plus === undefined ? undefined : Number(plus),
    terms: { trade: pasted.trade, count: size },
    status: present([look.identified && ("identified" as const), pasted.angry && ("angry" as const)]),
  };
}

export function riddleOf(question: Question, context: Context): Riddle {
  const { game } = context;
  const { class: kind, known = [], line, price, trade, count } = question;
  checkStatus(question.status, context);
  const pasted = line === undefined ? undefined : fromLine(line, question, context);
  const asked = pasted?.prices ?? (price === undefined ? undefined : [price]);
  const look = question.appearance ?? pasted?.look;
  if (!asked || !(kind || look)) {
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
  const words = new Set([...question.status, ...(pasted?.status ?? [])]);
  return {
    subject: look?.look ?? kind ?? "",
    candidates: family.filter((item) => !ruledOut.includes(item)),
    prices: asked,
    enchantment: pasted?.enchantment,
    deal: {
      trade,
      count,
      ...pasted?.terms,
      charisma: question.charisma,
      status: words,
      ...racesOf(question, context),
    },
  };
}
