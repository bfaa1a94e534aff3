// The options that describe a deal in a shop.
import { choice, integer, statusOf } from "../command/kinds.ts";
import type { Takes } from "../command/parts.ts";
import type { Game } from "../games/game.ts";
import { allOf, oneOf } from "../language/listen.ts";
import { HUNGERS, MARKED_ROLES, SHOP_STATUS, type ShopStatus } from "../mechanics/shop/price.ts";
import type { Part } from "../names/parts.ts";
import { Refusal } from "../refusal.ts";
import { listed, quoted } from "../words.ts";
import * as hero from "./hero.ts";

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

export function checkStatus(words: ReadonlySet<ShopStatus>, game: Game): void {
  const details = { options: ["status"] };
  for (const rivals of [HUNGERS, MARKED_ROLES]) {
    if (rivals.filter((word) => words.has(word)).length > 1)
      throw new Refusal(`status can hold only one of ${listed(rivals)}.`, details);
  }
  if (words.has("black-market") && !game.rules.shop.hasBlackMarket)
    throw new Refusal(`status: ${game.title} has no black market.`, details);
}

function devalued({ text }: Part): never {
  throw new Refusal(`${quoted(text)} lowers an item's price, and Pythia prices only whole, working ones.`);
}

/** The states that change a price (shk.c getprice). */
export const DEVALUED: Takes = {
  eaten: devalued,
  used: devalued,
  charges: (part) => (part.value === "-1" ? devalued(part) : undefined),
};
