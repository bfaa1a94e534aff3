import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { infoCard, infoOptions, withFacts } from "../../src/command/info.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { angelInfo, guardians, missiles, randomAngels } from "../../src/mechanics/angel/games.ts";
import { GUARDIAN_STATUS } from "../../src/mechanics/angel/guardian.ts";
import { MISSILE_STATUS } from "../../src/mechanics/angel/missile.ts";
import { EXISTING } from "../../src/mechanics/angel/rules.ts";
import { statBlock } from "../monster/card.ts";
import { SPAWN_SUBJECTS, spawnCard } from "./card.ts";
import { angelFacts } from "./facts.ts";
import { guardianCard } from "./guardian-card.ts";
import { missileCard } from "./missile-card.ts";
import { guardianAsked, infoAsked, missileAsked, POINTS, spawnAsked } from "./questions.ts";

const witness = {
  alignment: hero.alignment.default("neutral"),
  record: hero.record.default(10),
  existing: choice("Which of Sunsword and Demonbane already exist", EXISTING, { none: ["neither"] })
    .phrase((which) => (which === "none" ? "neither artifact exists" : `existing ${which}`))
    .fromHero(["artifacts"], ({ artifacts }) => {
      const found = ["Sunsword", "Demonbane"].filter((name) => artifacts?.names.includes(name));
      return found.length > 1 ? "both" : found[0];
    })
    .default("none"),
};

const FAMILY = {
  group: "Monsters",
  summary: "Angels: their gear, their magic missiles, and your guardian on the Astral Plane",
} as const;

export const angel = defineFamily(FAMILY, [
  defineCommand({
    name: "angel spawn",
    summary: "A random Angel's gear, and whether it is peaceful",
    mechanic: randomAngels,
    random: "on request",
    options: { ...witness, about: choice("Lead with just this", SPAWN_SUBJECTS) },
    asked: spawnAsked,
    examples: ["alignment:lawful"],
    run: spawnCard,
  }),

  defineCommand({
    name: "angel guardian",
    summary: "The guardian Angel that awaits you on the Astral Plane",
    mechanic: guardians,
    random: "on request",
    options: {
      ...witness,
      status: statusOf(GUARDIAN_STATUS).withHeroWords((_, { has }) => [has("conflict") && "conflict"]),
    },
    asked: guardianAsked,
    examples: ["alignment:lawful record:20", "status:conflict"],
    run: guardianCard,
  }),

  defineCommand({
    name: "angel missile",
    summary: "What an Angel's magic missile does in melee",
    mechanic: missiles,
    random: "on request",
    options: {
      level: integer("The Angel's level: 13 to 21 when new, 15 to 22 for a guardian", 1, 22)
        .phrase((level) => `a level ${level} Angel`)
        .default(14),
      hp: hero.hp,
      status: statusOf(MISSILE_STATUS, {
        "magic-resistance": ["mr"],
        "half-spell": ["half spell damage"],
      }).withHeroWords((_, { has }) => (["magic-resistance", "half-spell", "reflection"] as const).filter(has)),
    },
    asked: missileAsked,
    examples: ["hp:35"],
    run: missileCard,
  }),

  defineCommand({
    name: "angel info",
    summary: "The Angel's figures and facts in one game",
    mechanic: angelInfo,
    options: infoOptions(POINTS),
    asked: withFacts(infoAsked, angelInfo, angelFacts),
    examples: [""],
    run(part, { game }) {
      const { lead, lines } = statBlock(game.tables.monster("Angel"), game);
      return infoCard({ title: "Angel", wiki: "Angel", lead, lines }, angelFacts(game), part);
    },
  }),
]);
