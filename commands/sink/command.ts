import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { integer, statusOf } from "../../src/command/kinds.ts";
import { HERO } from "../../src/command/options/hero.ts";
import { mostOrAll } from "../../src/command/options/most.ts";
import { sinks } from "../../src/mechanics/sink/games.ts";
import { SINK_GIFTS } from "../../src/mechanics/sink/kick.ts";
import { SIP_STATUS } from "../../src/mechanics/sink/quaff.ts";
import { kickCard, quaffCard } from "./card.ts";
import { kickAsked, quaffAsked } from "./questions.ts";

const FAMILY = { group: "In the dungeon", summary: "A sink: its ring, and what kicking or drinking risks" } as const;
const QUICK_TRIES = 40;

export const sink = defineFamily(FAMILY, [
  defineCommand({
    name: "sink kick",
    summary: "Kicking a sink: its ring, against a black pudding and a foocubus",
    mechanic: sinks,
    random: "on request",
    slow: ({ kicks }) => kicks > QUICK_TRIES,
    options: {
      kicks: integer("How many kicks you make", 1, 100)
        .phrase(() => "")
        .default(1),
      constitution: HERO.constitution.default(16),
      status: statusOf(SINK_GIFTS, {
        pudding: ["black pudding"],
        foocubus: ["succubus", "incubus", "amorous demon", "dish washer"],
      }).describe("What this sink has already given: pudding, foocubus, ring"),
    },
    asked: kickAsked,
    concerns: ({ monster }) => (monster?.name === "black pudding" ? { label: "Kick a sink", given: {} } : undefined),
    examples: ["kicks:20", "kicks:10 status:pudding"],
    run: kickCard,
  }),
  defineCommand({
    name: "sink quaff",
    summary: "Drinking from a sink: polymorph, a water elemental or its ring",
    mechanic: sinks,
    random: "on request",
    slow: ({ quaffs }) => quaffs !== "all" && quaffs > QUICK_TRIES,
    options: {
      quaffs: mostOrAll("quaffs that you will take", "it breaks").default("1"),
      status: statusOf(SIP_STATUS, { fire: ["fire resistance", "fire resistant", "fire res"] })
        .describe("Any of: ring (already given), fire (resistance), unchanging")
        .withHeroWords((_, { has }) => [has("fire") && "fire", has("unchanging") && "unchanging"]),
    },
    asked: quaffAsked,
    examples: ["quaffs:5", "quaffs:all status:unchanging"],
    run: quaffCard,
  }),
]);
