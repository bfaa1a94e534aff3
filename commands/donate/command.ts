import { defineCommand } from "../../src/command/define.ts";
import { integer } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { enoughGold } from "../../src/mechanics/donate/donation.ts";
import { donations } from "../../src/mechanics/donate/games.ts";
import { Refusal } from "../../src/refusal.ts";
import { donateCard } from "./card.ts";
import { asked } from "./questions.ts";

/** About 100 tries for protection. */
const QUICK_GOLD_A_LEVEL = 30_000;
const MOST_GOLD = 1_000_000;

export const donate = defineCommand({
  name: "donate",
  group: "Gods",
  summary: "What to give a temple priest, and the protection that it buys",
  mechanic: donations,
  random: "on request",
  slow: ({ level, gold, offer = 0 }) => (gold ?? offer) / level > QUICK_GOLD_A_LEVEL,
  options: {
    level: hero.level.describe("Your experience level; in 5.0.0, the highest that you have had").default(10),
    gold: integer("The gold that you carry in the open. By default, just enough", 1, MOST_GOLD),
    offer: integer("What you give. By default, the price of protection", 0, 2_000_000_000),
    protection: integer("Points of protection that you have from priests and prayer", 0, 30)
      .phrase((n) => (n ? `protection ${n}` : "no protection yet"))
      .default(0),
    cheapskate: integer("5.0.0: times that you refused this priest, or were called a cheapskate", 0, 10),
  },
  asked,
  concerns: ({ monster }) =>
    /^(aligned|high) (priest|cleric)/.test(monster?.name ?? "") ? { label: "Donate", given: {} } : undefined,
  examples: ["level:5", "level:12 gold:9000 protection:9"],
  run({ level, gold, offer, protection, cheapskate = 0 }, context) {
    const { rules, game } = context;
    if (cheapskate && !rules.suggests)
      throw new Refusal(`cheapskate: priests keep no such count in ${game.title}.`, { options: ["cheapskate"] });
    const carried = gold ?? (offer || enoughGold({ level, cheapskate }, rules));
    if (carried > MOST_GOLD)
      throw new Refusal("offer must be at most 1,000,000, the most gold that is covered.", { options: ["offer"] });
    return donateCard({ level, gold: carried, offer, protection, cheapskate }, gold !== undefined, context);
  },
});
