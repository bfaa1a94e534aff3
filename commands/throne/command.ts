import { defineCommand } from "../../src/command/define.ts";
import { choice, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { mostOrAll } from "../../src/command/options/most.ts";
import { thrones } from "../../src/mechanics/throne/games.ts";
import { PLACES, SITTER_STATUS } from "../../src/mechanics/throne/sit.ts";
import { throneCard } from "./card.ts";
import { asked } from "./questions.ts";

const QUICK_SITS = 6;

export const throne = defineCommand({
  name: "throne",
  group: "In the dungeon",
  summary: "The chance of a wish from sitting on a throne, and what else may come of it",
  mechanic: thrones,
  random: "on request",
  slow: ({ sits }, rolls) => !rolls && sits !== "all" && sits > QUICK_SITS,
  options: {
    sits: mostOrAll("sits that you will make", "it vanishes").default("1"),
    luck: hero.baseLuck.default(0),
    luckstone: hero.luckstone.default("none"),
    place: choice("Where the throne is: vlad for Vlad's Tower", PLACES, { vlad: ["vlad's tower", "tower"] })
      .phrase(() => "")
      .default("dungeon"),
    status: statusOf(SITTER_STATUS)
      .describe("Any of: shock, acid (resistances), see-invisible (the intrinsic)")
      .withHeroWords((_, { has, intrinsic }) => [
        has("shock") && "shock",
        has("acid") && "acid",
        intrinsic.has("see-invisible") && "see-invisible",
      ]),
    hp: hero.hp,
  },
  asked,
  concerns: ({ monster }) =>
    monster?.name === "Vlad the Impaler" ? { label: "His throne", given: { place: "vlad", sits: "all" } } : undefined,
  examples: ["sits:all", "luck:-2 status:shock"],
  run: throneCard,
});
