// The lines in which a shop names a price: shk.c, and objnam.c doname_with_price.
import type { PriceRules } from "../../src/mechanics/price/price.ts";
import { unframed } from "../../src/names/parts.ts";
import { Refusal } from "../../src/refusal.ts";

export interface ShopLine {
  readonly trade: "buy" | "sell";
  readonly price: number;
  /** Whether the price is that of one item, however many there are. */
  readonly each: boolean;
  /** What the game called the item, with its count if it gave one. */
  readonly ware: string;
  /** The shopkeeper's words show a surcharge. */
  readonly angry?: boolean;
  /** Another price that the line holds, which is not used. */
  readonly rest?: string;
}

const PRICE = String.raw`(?<![\d,])(?<price>\d[\d,]{0,10})`;
/** A hallucinating hero hears of other currencies (invent.c currency). */
const MONEY = `${PRICE} ?[a-z][a-z' -]{1,30}?`;
const GOLD = `${PRICE} ?(?:zorkmids?|zm|gold(?: pieces?)?)`;
const WARE = "(?<ware>.+?)";
const END = String.raw`[.!]?["”]?(?: (?:Sell|Pay|Will you|Buy)\b.*)?$`;

type Wording = readonly [trade: ShopLine["trade"], pattern: string, each?: "each"];

const WORDINGS: readonly Wording[] = [
  // sellobj
  ["sell", `offers (?:you )?${GOLD} for ${WARE}${END}`],
  ["sell", `^You sold ${WARE} for ${GOLD}${END}`],
  ["sell", `^You relinquish ${WARE} and receive ${GOLD}`],
  // doname_with_price, and 5.0.0's record of the prices seen
  ["buy", String.raw`^${WARE} \((?:for sale|unpaid), ${MONEY}(?<each> each)?(?:, \d+ aum)?(?:\)|$)`],
  ["buy", String.raw`^${WARE} \{buy ${PRICE}(?<rest>[^}]*)\}`, "each"],
  ["sell", String.raw`^${WARE} \{sell ${PRICE}(?<rest>[^}]*)\}`, "each"],
  // addtobill
  ["buy", `^The list price of ${WARE} is ${MONEY}(?<each> each)?${END}`],
  ["buy", `^${WARE} will cost you ${MONEY}(?<each> each)?${END}`],
  ["buy", `(?:For you,(?:[^;]*;)?|only) (?:only )?${PRICE} ?(?:[a-z' -]{1,30}? )??(?:(?<each>per)|for) ${WARE}${END}`],
  // dopayobj
  ["buy", `^You (?:bought|paid for) ${WARE} (?:for|at a cost of) ${GOLD}${END}`],
  ["buy", String.raw`^${WARE} for ${MONEY}\. Pay\?`],
  // price_quote
  ["buy", `^["“]?${WARE},? (?:price|costs?) ${GOLD}(?<each> each)?`],
  ["buy", `^["“]?${WARE}, ${GOLD}(?<each> each)?`],
  ["buy", `${GOLD} (?:(?<each>per)|for) ${WARE}${END}`],
];
const PATTERNS = WORDINGS.map(([trade, pattern, each]) => ({ trade, pattern: new RegExp(pattern, "i"), each }));

/** objnam.c doname_base, in the variants that price the floor without "for sale". */
const FLOOR_TAG = new RegExp(String.raw`^${WARE} \(${PRICE} (?!aum\b)[a-z][a-z' -]{1,30}\)`, "i");

const CREDIT = [
  new RegExp(`accept ${MONEY} in credit for ${WARE}\\?`, "i"),
  new RegExp(`^You traded ${WARE} for ${MONEY} in (?:additional )?credit`, "i"),
];

const refuse = (problem: string): never => {
  throw new Refusal(`line: ${problem}.`, { options: ["line"] });
};

const numberOf = (digits: string): number => Number(digits.replaceAll(",", ""));

/** Whether this is a line of the game's own, and not a question that happens to hold a price. */
export const isShopLine = (text: string): boolean =>
  /\((for sale|unpaid), \d|\(\d+ zorkmids?\)|offers (only )?\d+ gold pieces? for|only \d+ (zorkmids? )?(for this|per)|\{(buy|sell) \d|will cost you \d|list price of|\. +Pay\?|in credit for/i.test(
    text,
  );

/** A shopkeeper with no gold offers nine tenths as credit, so one credit can stand for two offers (sellobj). */
export function offersBehind(credit: number): number[] {
  const least = Math.floor((credit * 10) / 9);
  return [least - 1, least, least + 1].filter(
    (offer) => offer > 0 && Math.floor((offer * 9) / 10) + Number(offer <= 1) === credit,
  );
}

export function parseShopLine(
  line: string,
  floorTag: PriceRules["floorTag"],
): ShopLine & { readonly credit?: boolean } {
  const text = unframed(line.replace(/ ?\[yn[a-z]*\].*$/, ""));
  if (/offers only/i.test(text)) refuse("that shopkeeper is short of gold, so the offer tells nothing");
  if (/\bcontents\b|\bitems? in your\b/i.test(text))
    refuse("that price includes a container's contents; empty it first");
  const credit = CREDIT.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (credit?.price && credit.ware)
    return { trade: "sell", price: numberOf(credit.price), each: false, ware: credit.ware, credit: true };
  for (const { trade, pattern, each: always } of PATTERNS) {
    const { price, ware, each, rest } = pattern.exec(text)?.groups ?? {};
    if (!price || !ware) continue;
    // 5.0.0 leaves out the compliment once there is a surcharge.
    const angry = /For you, (scum\b|\d)/i.test(text);
    return { trade, price: numberOf(price), each: Boolean(always ?? each), ware, angry, rest: rest?.trim() };
  }
  const { price, ware } = FLOOR_TAG.exec(text)?.groups ?? {};
  if (price && ware) {
    if (!floorTag) refuse("this game prints no bare price in brackets; name your game, or give class and price");
    return { trade: "buy", price: numberOf(price), each: floorTag === "each", ware };
  }
  return refuse('paste a shop message with a price, such as "a scroll labeled FOO (for sale, 133 zorkmids)"');
}
