import { guardianCard, missileCard, spawnCard } from "../src/cards/angel.ts";
import { angelFacts } from "../src/cards/info/angel.ts";
import { infoCard, infoOptions } from "../src/cards/info/card.ts";
import { statBlock } from "../src/cards/lookup/monster.ts";
import { defineCommand } from "../src/command/define.ts";
import { choice, integer, statusOf } from "../src/command/kinds.ts";
import { allOf, numberBy } from "../src/language/listen.ts";
import { MISSILE_STATUS } from "../src/mechanics/angel/missile.ts";
import { EXISTING, GUARDIAN_STATUS } from "../src/mechanics/angel/spawn.ts";
import * as hero from "../src/options/hero.ts";

const witness = {
  alignment: hero.alignment.default("neutral"),
  record: hero.record.default(10),
  existing: choice("Which of Sunsword and Demonbane already exist", EXISTING, { none: ["neither"] })
    .phrase((which) => (which === "none" ? "neither artifact exists" : `existing ${which}`))
    .fromHero(({ artifacts }) => {
      const found = ["sunsword", "demonbane"].filter((name) => String(artifacts).toLowerCase().includes(name));
      return found.length > 1 ? "both" : found[0];
    })
    .default("none"),
};

const ANGEL = /\bangel/;

export const angel = [
  defineCommand({
    name: "angel spawn",
    summary: "A random Angel's gear, and whether it is peaceful",
    mechanic: "angel",
    random: "on request",
    options: witness,
    asked: {
      cues: [
        [
          5,
          ANGEL,
          /shield|reflect|sunsword|demonbane|carry|carries|weapon|sword|mace|peaceful|hostile|spawn|generat|artifact|gear|drop/,
        ],
      ],
    },
    examples: ["alignment:lawful"],
    run: spawnCard,
  }),

  defineCommand({
    name: "angel guardian",
    summary: "The guardian Angel that awaits you on the Astral Plane",
    mechanic: "guardian",
    random: "on request",
    options: { ...witness, status: statusOf(GUARDIAN_STATUS) },
    asked: {
      cues: [
        [6, /guardian angel|\b(my|a) guardian\b(?! naga)/],
        [5.5, ANGEL, /astral|conflict|\btame\b/],
      ],
      hears: { status: allOf({ conflict: /(?<!(no|without) )conflict/, petless: /petless|never had a pet/ }) },
    },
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
    asked: {
      cues: [[6.2, ANGEL, /missile/]],
      hears: {
        level: numberBy("level|lvl"),
        status: allOf({
          "magic-resistance": /(?<!(no|without) )(magic resist|\bmr\b)/,
          reflection: /reflect/,
          "half-spell": /half spell/,
        }),
      },
    },
    examples: ["hp:35"],
    run: missileCard,
  }),

  defineCommand({
    name: "angel info",
    summary: "The Angel's figures and facts in one game",
    mechanic: "angelLore",
    options: infoOptions,
    asked: { cues: [[3.5, ANGEL]] },
    examples: [""],
    run({ section }, { game }) {
      const { lead, lines } = statBlock(game.tables.monster("Angel"), game);
      return infoCard({ title: "Angel", wiki: "Angel", lead, lines }, angelFacts(game), section);
    },
  }),
];
