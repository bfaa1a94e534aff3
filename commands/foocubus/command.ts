import { defineCommand } from "../../src/command/define.ts";
import { integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { derive } from "../../src/hero/derive.ts";
import { LOVER_STATUS, undressed } from "../../src/mechanics/foocubus/encounter.ts";
import { foocubi } from "../../src/mechanics/foocubus/games.ts";
import { foocubusCard } from "./card.ts";
import { asked, FOOCUBUS } from "./questions.ts";

/** A roll spells out every fee. */
const QUICK_GOLD = 5000;

export const foocubus = defineCommand({
  name: "foocubus",
  group: "In the dungeon",
  summary: "The odds of an encounter with a succubus or incubus, and its fee",
  mechanic: foocubi,
  random: "on request",
  slow: ({ gold }, rolls) => rolls && gold > QUICK_GOLD,
  options: {
    charisma: hero.charisma.describe("Your Charisma, once undressed").default(11),
    int: hero.int.describe("Your Intelligence, once undressed").default(11),
    gold: integer("The gold that you carry in the open", 0, 30_000)
      .phrase((n) => `${n || "no"} gold`)
      .default(0),
    status: statusOf(LOVER_STATUS)
      .describe("Any of: peaceful (the foocubus is), drain (resistance), half-physical")
      .withHeroWords((saved, _, { game }) => [
        foocubi.has(game) && derive(foocubi.rulesIn(game).resistsWith(saved), game).has("drain") && "drain",
        derive(undressed(saved), game).has("half-physical") && "half-physical",
      ]),
    level: hero.level.describe("Your experience level: losing one kills at level 1"),
    hp: hero.hp,
  },
  asked,
  concerns: ({ monster }) =>
    monster && FOOCUBUS.test(monster.name) ? { label: "Odds of an encounter", given: {} } : undefined,
  examples: ["charisma:18 int:12 gold:900"],
  run: foocubusCard,
});
