import { defineCommand } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import { needing, notACorpse, partlyEaten } from "../../src/command/options/corpse.ts";
import { ALIGNMENT_ALIASES, LAST_TURN, turn } from "../../src/command/options/hero.ts";
import { ALIGNMENTS } from "../../src/hero/hero.ts";
import { allOf, type Listener, number, oneOf } from "../../src/language/listen.ts";
import { PLACES, recordCap } from "../../src/mechanics/gods/standing.ts";
import { offerings } from "../../src/mechanics/sacrifice/games.ts";
import { SACRIFICE_STATUS } from "../../src/mechanics/sacrifice/rules.ts";
import { theOrA } from "../../src/names/things.ts";
import { sacrificeCard } from "./card.ts";
import { offeringOptions, sceneOf } from "./scene.ts";

const { monster, difficulty, alignment, eaten, ...hero } = offeringOptions;

const OFFERING = /\bsac(s|c?ed|c?ing|k(ed|ing)|r[ia]f\w*)?\b|\boffer(ed|ing)?\b(?!.*\b(me|zorkmids?|zm|gold)\b)/;

const CLASS_WORD = /\b(amulet|ring|wand|potion|scroll|spellbook|weapon|armou?r|gem|gold)s?\b/;

const heardAltar: Listener = (heard) => {
  const named =
    /\b(lawful|neutral|chaotic|unaligned|moloch)(?:'s)? (?:high )?(?:altar|temple)|altar (?:is|of|to) (lawful|neutral|chaotic|moloch)/.exec(
      heard.rest,
    );
  if (named) return named[1] ?? named[2];
  const isRival = /cross-? ?aligned altar|convert\w* (an? |the |this |that )?(\S+ )?altar|altar conversion/.test(
    heard.rest,
  );
  return isRival ? (alignment.spec.listener?.(heard) === "lawful" ? "chaotic" : "lawful") : undefined;
};

export const sacrifice = defineCommand({
  name: "sacrifice",
  group: "Gods",
  summary: "What offering a corpse does: gifts, Luck, conversion or wrath",
  mechanic: offerings,
  random: "on request",
  bare: "monster",
  options: {
    monster,
    difficulty,
    alignment,
    altar: choice("The altar's alignment; yours unless given", [...ALIGNMENTS, "moloch"], {
      ...ALIGNMENT_ALIASES,
      moloch: ["unaligned"],
    }).phrase((god) => (god === "moloch" ? "Moloch's altar" : `${god} altar`)),
    place: choice("Where the altar is", PLACES, { gehennom: ["hell"], astral: ["astral plane"] }).default("dungeon"),
    ...hero,
    turn: turn
      .describe("The turn counter, which caps your record")
      .savedIf((now, { record }) => Number(record) <= recordCap(now)),
    age: integer("Turns since the monster died, not counting time in an ice box", 0, LAST_TURN).default(0),
    eaten,
    status: statusOf(SACRIFICE_STATUS, {
      hallucinating: ["hallu", "tripping"],
      "bare-handed": ["no gloves", "gloveless"],
      pet: ["tame"],
      priest: ["temple"],
    }),
  },
  asked: {
    cues: [
      [5, OFFERING, /<monster>|difficulty|unicorn|\bpet\b|corpse/],
      [4, OFFERING, ({ items, rest }) => items.every((item) => item.class === "food") && !CLASS_WORD.test(rest)],
      [4.8, /\bgifts?\b/, /chance|odds|likely|get|corpse/],
      [4.5, /\baltar/, /convert|conversion|<monster>/],
      [1, /\baltar/],
    ],
    hears: {
      altar: heardAltar,
      place: oneOf({ gehennom: /gehennom|\bhell\b/, astral: /astral|high altar/, sanctum: /sanctum/ }),
      age: number(/(\d+) turns? old/, /(?:died|killed|dead)\D{0,20}(\d+) turns/),
      status: allOf({
        pet: /\bpet\b|\btame\b|\bmy (dead )?(<monster>(?! corpse)|cat)/,
        blind: /\bblind/,
        hallucinating: /hallu|tripping/,
        "bare-handed": /bare.?hand|(no|without) gloves/,
        priest: /\btemple\b/,
      }),
    },
  },
  takes: {
    likeness: notACorpse,
    eaten: partlyEaten,
    spoiled: needing("age", "the turns since it died"),
    tame: () => ({ status: "pet" }),
  },
  examples: ["difficulty:12 alignment:chaotic", "difficulty:8 alignment:lawful altar:neutral level:6"],
  run(question, context) {
    const { monster } = question;
    if (monster && !monster.corpse && context.game.hasOwnTables) {
      const lead = `No: ${theOrA(monster)} leaves no corpse, so there is nothing to offer.`;
      return { title: `Sacrifice: ${monster.name}`, lead, wiki: monster.name, inputs: {} };
    }
    return sacrificeCard(sceneOf(question, context), context);
  },
});
