import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { choice, integer } from "../../src/command/kinds.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { mostOrAll } from "../../src/command/options/most.ts";
import { djinn } from "../../src/mechanics/lamp/games.ts";
import { APPEARANCES } from "../../src/mechanics/lamp/potion.ts";
import { potionCard, rubCard } from "./card.ts";
import { potionAsked, rubAsked } from "./questions.ts";

const FAMILY = { group: "In the dungeon", summary: "A djinni's wish, from a magic lamp or a smoky potion" } as const;
const QUICK_QUAFFS = 10;

export const lamp = defineFamily(FAMILY, [
  defineCommand({
    name: "lamp rub",
    summary: "The chance of a wish from rubbing a magic lamp",
    mechanic: djinn,
    random: "on request",
    options: {
      buc: beatitude("lamp"),
      rubs: mostOrAll("rubs that you will make", "the djinni comes").default("all"),
    },
    asked: rubAsked,
    concerns: ({ item }) => (item?.name === "magic lamp" ? { label: "Rub it", given: {} } : undefined),
    examples: ["buc:blessed", "rubs:3"],
    run: rubCard,
  }),
  defineCommand({
    name: "lamp potion",
    summary: "The chance of a djinni from smoky potions, or of a ghost from milky ones",
    mechanic: djinn,
    random: "on request",
    slow: ({ quaffs }) => quaffs > QUICK_QUAFFS,
    options: {
      appearance: choice("What the potions look like", APPEARANCES, { smoky: ["smokey"] })
        .phrase(() => "")
        .default("smoky"),
      buc: beatitude("potion"),
      quaffs: integer("How many of them you drink", 1, 20)
        .phrase(() => "")
        .default(1),
      born: integer("Djinn (for milky: ghosts) created so far in this game, from any source", 0, 99)
        .phrase((n) => `${n || "none"} created so far`)
        .default(0),
    },
    asked: potionAsked,
    concerns: ({ monster }) => (monster?.name === "djinni" ? { label: "Smoky potion odds", given: {} } : undefined),
    examples: ["buc:blessed quaffs:5", "appearance:milky"],
    run: potionCard,
  }),
]);
