import { defineCommand } from "../../src/command/define.ts";
import { integer, statusOf } from "../../src/command/kinds.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import * as hero from "../../src/command/options/hero.ts";
import { role } from "../../src/command/options/names.ts";
import { demonDepth } from "../../src/command/options/water-demon.ts";
import { DIP_STATUS } from "../../src/mechanics/excalibur/excalibur.ts";
import { dipping } from "../../src/mechanics/excalibur/games.ts";
import { Refusal } from "../../src/refusal.ts";
import { excaliburCard } from "./card.ts";
import { asked } from "./questions.ts";

export const excalibur = defineCommand({
  name: "excalibur",
  group: "Trying an item",
  summary: "The chance of Excalibur from one fountain, and what else may come of it",
  mechanic: dipping,
  random: "on request",
  options: {
    dips: integer("The most dips that you will make", 1, 50)
      .phrase(() => "")
      .default(1),
    level: hero.level.default(5),
    alignment: hero.alignment.default("lawful"),
    role: role.default("Valkyrie"),
    depth: demonDepth,
    status: statusOf(DIP_STATUS, AGGRAVATE_ALIASES)
      .describe("The sword at the start: cursed, rustproof. And aggravate, if you wear that ring")
      .withHeroWords((saved) => [aggravateWord(saved)]),
  },
  asked,
  concerns: ({ item }) => (item?.name === "long sword" ? { label: "Dip for Excalibur", given: {} } : undefined),
  examples: ["dips:10 role:Knight"],
  run(question, context) {
    // A saved Infidel's alignment does not fit the option, and the default would pass them off as lawful.
    if (question.role.alignments.includes("unaligned"))
      throw new Refusal(`role: an unaligned ${question.role.name} is not covered.`, { options: ["role"] });
    return excaliburCard(question, context);
  },
});
