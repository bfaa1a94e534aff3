import { bareItem } from "../names/pasted.ts";
import { Refusal } from "../refusal.ts";

export interface ShopLine {
  readonly trade: "buy" | "sell";
  /** For all `count` of them. */
  readonly price: number;
  readonly count: number;
  /** What the game called the item. */
  readonly ware: string;
}

const PRICE = String.raw`(?<price>\d[\d,]{0,10}) ?(?:zorkmids?|zm|gold pieces?)`;

/** The games' wordings: objnam.c doname, and shk.c sellobj, addtobill and price_quote. */
const WORDINGS: readonly (readonly ["buy" | "sell", RegExp])[] = [
  ["sell", new RegExp(`offers (?:you )?(?:only )?${PRICE} for (?<ware>.+?)(?:\\. .*|\\.)?$`, "i")],
  ["buy", new RegExp(`^(?<ware>.+?) \\((?:for sale|unpaid), ${PRICE}(?<each> each)?`, "i")],
  ["buy", new RegExp(`^(?<ware>.+?),? (?:price|costs?) ${PRICE}(?<each> each)?`, "i")],
  ["buy", new RegExp(`(?<![\\d,])${PRICE} (?:(?<each>per)|for (?:this|these|the)) (?<ware>.+?)[."”]*$`, "i")],
];

export function parseShopLine(line: string): ShopLine {
  const text = line.replace(/`|--More--/g, "").trim();
  const refuse = (problem: string): never => {
    throw new Refusal(`line: ${problem}.`, { options: ["line"] });
  };
  if (/offers only/i.test(text)) refuse("that shopkeeper is short of gold, so the offer tells nothing");
  for (const [trade, wording] of WORDINGS) {
    const { price, ware, each } = wording.exec(text)?.groups ?? {};
    if (!price || !ware) continue;
    const thing = ware.replace(/^.*\byou (?:see|feel) here /i, "").replace(/^[a-z$] - /i, "");
    const count = each ? 1 : Number(/^(?:your |the )?([1-9]\d{0,2}) /i.exec(thing)?.[1] ?? 1);
    return { trade, price: Number(price.replaceAll(",", "")), count, ware: bareItem(thing) };
  }
  return refuse('paste a shop message with a price, such as "a scroll labeled FOO (for sale, 133 zorkmids)"');
}
