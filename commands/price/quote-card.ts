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
import { assumptions, charismaCounts } from "./terms.ts";

const zorkmids = (price: number): string => (price ? `${grouped(price)} zm` : "no offer");

export function quoteCard(ware: Ware, deal: Deal, context: Context): Card {
  const { game, seed, caveat } = context;
  const { item, enchantment, holy } = ware;
  const { trade, count } = deal;
  const charisma = charismaCounts(trade, context) ? deal.charisma : undefined;
  const isWater = item.name === "potion of water";
  const enchantable = item.class === "weapon" || item.class === "armor";
  const rules = prices.rulesIn(game);
  if (holy && !isWater) caveat("Not taken into account: holy, as only water is holy or unholy.");
  if (enchantment && !enchantable) caveat("An enchantment changes the price of only weapons and armor.");
  return forecast(seed, {
    title: `${trade === "buy" ? "Buying" : "Selling"} ${count > 1 ? `${count} × ` : ""}${isWater && holy ? "holy or unholy water" : item.name}`,
    wiki: WIKI,
    inputs: {
      trade,
      charisma,
      enchantment: enchantable ? enchantment : undefined,
    },
    rule: (dice) => quote(ware, deal, rules, dice),
    describe: ({ values }) => ({ effect: zorkmids(values.price) }),
    summarize: (outcomes) => {
      const [usual, ...others] = outcomes.map(({ values }) => values.price).ranked();
      const rarer = others.map(([price, chance]) => `${odds(chance)} for ${zorkmids(price)}`).join(" and ");
      const cheated = rarer ? `. While it is unidentified, ${rarer} instead` : "";
      return {
        lead: `${capitalized(zorkmids(usual?.[0] ?? 0))}${cheated}.`,
        lines: [{ label: "Base price", text: `${grouped(basePrice(ware, rules))} zm` }],
        assuming: assumptions(charisma, context),
        rows: [],
        notes: present([
          trade === "sell" &&
            enchantment > 0 &&
            rules.paysOnlyForKnownPlus &&
            "An enchantment that you do not know adds nothing to the offer.",
          isWater && !holy && `This is uncursed water. Holy and unholy water have base ${item.price}.`,
        ]),
      };
    },
  });
}
