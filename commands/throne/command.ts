import { defineCommand } from "../../src/command/define.ts";
import { choice, statusOf, text } from "../../src/command/kinds.ts";
import { Option } from "../../src/command/option.ts";
import * as hero from "../../src/command/options/hero.ts";
import { thrones } from "../../src/mechanics/throne/games.ts";
import { PLACES, SITTER_STATUS } from "../../src/mechanics/throne/sit.ts";
import { Refusal } from "../../src/refusal.ts";
import { quoted } from "../../src/words.ts";
import { throneCard } from "./card.ts";
import { asked } from "./questions.ts";

const MOST_SITS = 50;
const QUICK_SITS = 6;
const SITS = `1 to ${MOST_SITS}, or all`;

const sits = new Option<number | "all">({
  ...text(`The most sits that you will make: ${SITS} (until it vanishes)`, 20).spec,
  expects: SITS,
  prose: false,
  resolve: (value, { option }) => {
    const typed = String(value);
    if (/^all$/i.test(typed)) return "all";
    if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST_SITS) return Number(typed);
    throw new Refusal(`${option} must be ${SITS}, not ${quoted(typed)}.`, { options: [option] });
  },
  show: String,
  suggest: (typed) => ["all", "1", "3", "5", "10"].filter((count) => count.startsWith(typed.toLowerCase())),
  phrase: () => "",
});

export const throne = defineCommand({
  name: "throne",
  group: "In the dungeon",
  summary: "The chance of a wish from sitting on a throne, and what else may come of it",
  mechanic: thrones,
  random: "on request",
  slow: ({ sits }, rolls) => !rolls && sits !== "all" && sits > QUICK_SITS,
  options: {
    sits: sits.default("1"),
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
  run: (sitter, context) => throneCard(sitter, context),
});
