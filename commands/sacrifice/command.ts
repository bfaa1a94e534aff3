import { defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import { needing, notACorpse, partlyEaten } from "../../src/command/options/corpse.ts";
import { ALIGNMENT_ALIASES, LAST_TURN, turn } from "../../src/command/options/hero.ts";
import { ALIGNMENTS } from "../../src/hero/hero.ts";
import { PLACES, recordCap } from "../../src/mechanics/gods/standing.ts";
import { offerings } from "../../src/mechanics/sacrifice/games.ts";
import { SACRIFICE_STATUS } from "../../src/mechanics/sacrifice/rules.ts";
import { theOrA } from "../../src/names/things.ts";
import { about } from "./about.ts";
import { sacrificeCard } from "./card.ts";
import { asked } from "./questions.ts";
import { offeringOptions, sceneOf } from "./scene.ts";

const { monster, difficulty, alignment, eaten, ...hero } = offeringOptions;

export const sacrifice = defineCommand({
  name: "sacrifice",
  group: "Gods",
  summary: "What offering a corpse does: gifts, Luck, conversion or wrath",
  mechanic: offerings,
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
    turn: turn
      .describe("The turn counter, which caps your record")
      .savedIf((now, { record }) => Number(record) <= recordCap(now)),
    age: integer("Turns since the monster died, not counting time in an ice box", 0, LAST_TURN).default(0),
    eaten,
    status: statusOf(SACRIFICE_STATUS, {
      hallucinating: ["hallu", "tripping"],
      "bare-handed": ["no gloves", "gloveless"],
      pet: ["tame"],
      priest: ["temple"],
      knife: ["secespita", "sacrificial knife"],
    }),
    about,
  },
  asked,
  takes: {
    likeness: notACorpse,
    eaten: partlyEaten,
    spoiled: needing("age", "the turns since it died"),
    tame: () => ({ status: "pet" }),
  },
  examples: ["difficulty:12 alignment:chaotic", "difficulty:8 alignment:lawful altar:neutral level:6"],
  run(question, context) {
    const { monster } = question;
    if (monster && !monster.corpse && context.game.hasOwnTables) {
      const lead = `No: ${theOrA(monster)} leaves no corpse, so there is nothing to offer.`;
      return { title: `Sacrifice: ${monster.name}`, lead, wiki: monster.name, inputs: {} };
    }
    return sacrificeCard(sceneOf(question, context), question.about, context);
  },
});
