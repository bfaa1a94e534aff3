// The options that describe a deal in a shop.

import { allOf, type Condition, either, oneOf } from "../../src/ask/listen.ts";
import type { Context } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import type { Takes } from "../../src/command/parts.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import { HUNGERS, MARKED_ROLES, SHOP_STATUS, type ShopStatus } from "../../src/mechanics/price/price.ts";
import type { Part } from "../../src/names/parts.ts";
import { Refusal } from "../../src/refusal.ts";
import { listed, quoted } from "../../src/words.ts";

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
  .withHeroWords(({ role, level = 1, wearing = [] }, _, { given, game }) => {
    const worn = (slot: string): string | undefined => wearing.find(({ item }) => item.slot === slot)?.item.name;
    const isDunce = wearing.some(({ item }) => item.name === "dunce cap");
    const typedOne = MARKED_ROLES.some((marked) => String(given.status).toLowerCase().includes(marked));
    return [
      (role?.id === "tourist" && level < 15) || isDunce
        ? "sucker"
        : !worn("cloak") && prices.rulesIn(game).outfit({ shirt: worn("shirt"), body: worn("body") }),
      role &&
        (role.id in prices.rulesIn(game).roleMarkups ||
          (role.id === "convict" && prices.rulesIn(game).blackMarket?.convict)) &&
        !typedOne &&
        role.id,
    ];
  })
  .hears(
    allOf({
      sucker: either(({ role }) => role === "Tourist", /dunce|shirt showing|visible shirt/),
      angry: /\bangry\b/,
      ...Object.fromEntries(HUNGERS.map((word) => [word, new RegExp(`\\b${word}\\b`)])),
      ...Object.fromEntries(
        MARKED_ROLES.map((word): [string, Condition] => [word, ({ role }) => role?.toLowerCase() === word]),
      ),
      "black-market": /\bblack[ -]?market|\bone[ -]eyed sam\b/,
    }),
  );

export function checkStatus(words: ReadonlySet<ShopStatus>, { game, origin, caveat }: Context): void {
  const details = { options: ["status"] };
  for (const rivals of [HUNGERS, MARKED_ROLES]) {
    if (rivals.filter((word) => words.has(word)).length > 1)
      throw new Refusal(`status can hold only one of ${listed(rivals)}.`, details);
  }
  if (words.has("convict") && !game.tables.roles().some(({ id }) => id === "convict"))
    throw new Refusal(`status: ${game.title} has no Convict.`, details);
  if (words.has("black-market") && !prices.rulesIn(game).blackMarket)
    throw new Refusal(`status: ${game.title} has no black market.`, details);
  const { hasPlainShirts } = prices.rulesIn(game);
  if (words.has("plain-shirt") && !hasPlainShirts)
    throw new Refusal(`status: ${game.title} has no plain-shirt, as any shirt that shows makes you a sucker.`, details);
  if (words.has("sucker") && hasPlainShirts && origin("status") === "typed")
    caveat("A shirt that is not Hawaiian counts only when you buy: for that, use status:plain-shirt.");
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
