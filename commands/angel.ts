import { guardianCard, missileCard, spawnCard } from "../src/cards/angel.ts";
import { angelFacts } from "../src/cards/info/angel.ts";
import { infoCard, infoOptions } from "../src/cards/info/card.ts";
import { statBlock } from "../src/cards/lookup/monster.ts";
import { defineCommand } from "../src/command/define.ts";
import { choice, integer, statusOf } from "../src/command/kinds.ts";
import { MISSILE_STATUS } from "../src/mechanics/angel/missile.ts";
import { EXISTING, GUARDIAN_STATUS } from "../src/mechanics/angel/spawn.ts";
import * as hero from "../src/options/hero.ts";

const witness = {
  alignment: hero.alignment.default("neutral"),
  record: hero.record.default(10),
  existing: choice("Which of Sunsword and Demonbane already exist", EXISTING, { none: ["neither"] })
    .phrase(() => "neither artifact exists")
    .default("none"),
};

export const angel = [
  defineCommand({
    name: "angel spawn",
    summary: "A random Angel's gear, and whether it is peaceful",
    mechanic: "angel",
    random: "on request",
    options: witness,
    examples: ["alignment:lawful"],
    run: spawnCard,
  }),

  defineCommand({
    name: "angel guardian",
    summary: "The guardian Angel that awaits you on the Astral Plane",
    mechanic: "guardian",
    random: "on request",
    options: { ...witness, status: statusOf(GUARDIAN_STATUS) },
    examples: ["alignment:lawful record:20", "status:conflict"],
    run: guardianCard,
  }),

  defineCommand({
    name: "angel missile",
    summary: "What an Angel's magic missile does in melee",
    mechanic: "missile",
    random: "on request",
    options: {
      level: integer("The Angel's level: 13 to 21 when new, 15 to 22 for a guardian", 1, 22)
        .phrase((level) => `a level ${level} Angel`)
        .default(14),
      hp: hero.hp,
      status: statusOf(MISSILE_STATUS, { "magic-resistance": ["mr"], "half-spell": ["half spell damage"] }),
    },
    examples: ["hp:35"],
    run: missileCard,
  }),

  defineCommand({
    name: "angel info",
    summary: "The Angel's figures and facts in one game",
    mechanic: "angelLore",
    options: infoOptions,
    examples: [""],
    run({ section }, { game }) {
      const { lead, lines } = statBlock(game.tables.monster("Angel"), game);
      return infoCard({ title: "Angel", wiki: "Angel", lead, lines }, angelFacts(game), section);
    },
  }),
];
