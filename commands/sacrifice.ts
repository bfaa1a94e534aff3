import { sacrificeCard } from "../src/cards/sacrifice/card.ts";
import { defineCommand } from "../src/command/define.ts";
import { choice, integer, statusOf } from "../src/command/kinds.ts";
import { PLACES } from "../src/mechanics/gods/standing.ts";
import { ALIGNMENTS } from "../src/mechanics/hero.ts";
import { SACRIFICE_STATUS } from "../src/mechanics/sacrifice/rules.ts";
import { ALIGNMENT_ALIASES, LAST_TURN, turn } from "../src/options/hero.ts";
import { offeringOptions, sceneOf } from "../src/options/offering.ts";
import { capitalized } from "../src/words.ts";

const { monster, difficulty, alignment, ...hero } = offeringOptions;

export const sacrifice = defineCommand({
  name: "sacrifice",
  summary: "What offering a corpse does: gifts, Luck, conversion or wrath",
  mechanic: "sacrifice",
  random: "on request",
  bare: "monster",
  options: {
    monster,
    difficulty,
    alignment,
    altar: choice("The altar's alignment; yours unless given", [...ALIGNMENTS, "moloch"], {
      ...ALIGNMENT_ALIASES,
      moloch: ["unaligned"],
    }).phrase((god) => (god === "moloch" ? "Moloch's altar" : `${god} altar`)),
    place: choice("Where the altar is", PLACES, { gehennom: ["hell"], astral: ["astral plane"] }).default("dungeon"),
    ...hero,
    turn: turn.describe("The turn counter, which caps your record"),
    age: integer("Turns since the monster died, not counting time in an ice box", 0, LAST_TURN).default(0),
    eaten: integer("Percent of the corpse that has been eaten", 0, 99).default(0),
    status: statusOf(SACRIFICE_STATUS, {
      hallucinating: ["hallu", "tripping"],
      "bare-handed": ["no gloves", "gloveless"],
      pet: ["tame"],
      priest: ["temple"],
    }),
  },
  examples: ["difficulty:12 alignment:chaotic", "difficulty:8 alignment:lawful altar:neutral level:6"],
  run(question, context) {
    const { monster } = question;
    if (monster && !monster.corpse && context.game.hasOwnTables) {
      const lead = `${capitalized(monster.name)} leaves no corpse, so there is nothing to offer.`;
      return { title: `Sacrifice: ${monster.name}`, lead, wiki: monster.name, inputs: {} };
    }
    return sacrificeCard(sceneOf(question, context), context);
  },
});
