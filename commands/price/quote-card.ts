import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { prices } from "../../src/mechanics/price/games.ts";
import type { Deal, Ware } from "../../src/mechanics/price/price.ts";
import { basePrice, quote } from "../../src/mechanics/price/price.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { odds } from "../../src/reply/numbers.ts";
import { capitalized, grouped } from "../../src/words.ts";
import { WIKI } from "./identify-card.ts";

const zorkmids = (price: number): string => (price ? `${grouped(price)} zm` : "no offer");

export function quoteCard(ware: Ware, deal: Deal, { game, seed, origin }: Context): Card {
  const { item, enchantment, holy } = ware;
  const { trade, charisma, count } = deal;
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
    rule: (dice) => quote(ware, deal, prices.rulesIn(game), dice),
    describe: ({ values }) => ({ effect: zorkmids(values.price) }),
    summarize: (outcomes) => {
      const [usual, other] = outcomes.map(({ values }) => values.price).ranked();
      const cheated = other ? `. While it is unidentified, ${odds(other[1])} for ${zorkmids(other[0])} instead` : "";
      return {
        lead: `${capitalized(zorkmids(usual?.[0] ?? 0))}${cheated}.`,
        lines: [{ label: "Base price", text: `${grouped(basePrice(ware))} zm` }],
        assuming: trade === "buy" && origin("charisma") === "default" ? `Assuming Charisma ${charisma}.` : undefined,
        rows: [],
        notes: present([isWater && !holy && `This is uncursed water. Holy and unholy water have base ${item.price}.`]),
      };
    },
  });
}
