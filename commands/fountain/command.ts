import { defineCommand } from "../../src/command/define.ts";
import { choice, statusOf } from "../../src/command/kinds.ts";
import { AGGRAVATE_ALIASES, aggravateWord } from "../../src/command/options/aggravate.ts";
import { baseLuck } from "../../src/command/options/hero.ts";
import { mostOrAll } from "../../src/command/options/most.ts";
import { demonDepth } from "../../src/command/options/water-demon.ts";
import { FOUNTAIN_KINDS, FOUNTAIN_STATUS } from "../../src/mechanics/fountain/fountain.ts";
import { fountains } from "../../src/mechanics/fountain/games.ts";
import { fountainCard } from "./card.ts";
import { asked } from "./questions.ts";

const QUICK_QUAFFS = 12;

export const fountain = defineCommand({
  name: "fountain",
  group: "In the dungeon",
  summary: "Quaffing from a fountain: the chance of a wish, and of what can go wrong",
  mechanic: fountains,
  random: "on request",
  slow: ({ quaffs }) => quaffs !== "all" && quaffs > QUICK_QUAFFS,
  options: {
    quaffs: mostOrAll("quaffs that you will take", "it dries up").default("1"),
    kind: choice("Whether it is a magic fountain; an unknown one is, 1 time in 7", FOUNTAIN_KINDS, {
      ordinary: ["normal", "plain"],
      magic: ["blessed"],
    })
      .phrase((kind) => (kind === "unknown" ? "magic 1 time in 7" : `${kind} fountain`))
      .default("unknown"),
    depth: demonDepth,
    luck: baseLuck.default(0),
    status: statusOf(FOUNTAIN_STATUS, {
      poison: ["poison resistance", "poison resistant", "poison res"],
      town: ["minetown"],
      ...AGGRAVATE_ALIASES,
    })
      .describe("Any of: poison (resistance), looted (its gem is gone), town (as in Minetown), aggravate (the ring)")
      .withHeroWords((hero, { has }) => [has("poison") && "poison", aggravateWord(hero)]),
  },
  asked,
  concerns: ({ monster }) => (monster?.name === "water demon" ? { label: "Fountain odds", given: {} } : undefined),
  examples: ["quaffs:all depth:3", "kind:magic luck:4", "quaffs:3 status:town"],
  run: fountainCard,
});
