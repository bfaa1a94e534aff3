import { defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { BEATITUDES } from "../../src/hero/gear.ts";
import { CARRY_STATUS } from "../../src/mechanics/carry/carry.ts";
import { carrying } from "../../src/mechanics/carry/games.ts";
import { carryCard } from "./card.ts";
import { asked } from "./questions.ts";

const HEAVIEST = 1_000_000;

export const carry = defineCommand({
  name: "carry",
  group: "In the dungeon",
  summary: "How much you can carry, and how encumbered a load leaves you",
  mechanic: carrying,
  random: "on request",
  options: {
    strength: hero.strength.default("16"),
    constitution: hero.HERO.constitution.default(16),
    weight: integer("The weight of all that you carry, apart from gold and the bag of holding", 0, HEAVIEST)
      .phrase((n) => (n ? `weight ${n}` : "no other load"))
      .default(0),
    gold: integer("Gold pieces carried in the open", 0, 100 * HEAVIEST)
      .phrase((n) => `${n || "no"} gold`)
      .default(0),
    bag: integer("The plain weight of what is in your bag of holding; 0 is an empty bag", 0, HEAVIEST),
    buc: choice("The bag of holding's blessing", BEATITUDES)
      .phrase((buc) => `${buc} bag`)
      .default("uncursed"),
    status: statusOf(CARRY_STATUS, { levitating: ["levitation"], flying: ["flight"] }).withHeroWords((_, { has }) => [
      has("levitation") && "levitating",
      has("flying") && "flying",
    ]),
  },
  asked,
  concerns: ({ item }) =>
    item?.name === "bag of holding" ? { label: "Carry 1,000 in it", given: { bag: 1000 } } : undefined,
  examples: ["strength:18 constitution:14 weight:700 bag:600", "strength:18/50 status:wounded-leg"],
  run: carryCard,
});
