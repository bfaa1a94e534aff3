import { type Concern, defineCommand, defineFamily } from "../../src/command/define.ts";
import { integer, statusOf } from "../../src/command/kinds.ts";
import { weapon, wearing } from "../../src/command/options/gear.ts";
import * as hero from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { role } from "../../src/command/options/names.ts";
import type { Gear } from "../../src/hero/gear.ts";
import { READER_STATUS } from "../../src/mechanics/spell/backfire.ts";
import { CASTER_STATUS } from "../../src/mechanics/spell/cast.ts";
import { bookReading, spellcasting } from "../../src/mechanics/spell/games.ts";
import { idleStatus } from "../../src/mechanics/spell/read.ts";
import { aptitudeOf, spellNameOf } from "../../src/mechanics/spell/spells.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Subject } from "../../src/reply/card.ts";
import { listed } from "../../src/words.ts";
import { castCard } from "./card.ts";
import * as options from "./options.ts";
import { askedToCast, askedToRead } from "./questions.ts";
import { readCard } from "./read-card.ts";

const student = {
  role: role.default("Wizard"),
  level: hero.level.default(10),
  int: hero.int.default(18),
  wis: hero.HERO.wis.default(18),
};

const onBooks =
  (label: string, option: string) =>
  ({ item }: Subject): Concern | undefined => {
    const name = item && spellNameOf(item);
    return name ? { label, given: { [option]: name } } : undefined;
  };

const isAmulet = ({ item }: Gear): boolean => item.name === "Amulet of Yendor";

const cast = defineCommand({
  name: "spell cast",
  summary: "The chance to cast a spell in your armor, and what it costs",
  mechanic: spellcasting,
  random: "on request",
  bare: "spell",
  options: {
    spell: options.spell,
    ...student,
    skill: options.skill,
    wearing: wearing.default("none"),
    weapon: weapon.default("none"),
    pw: integer("Your energy now, if it may be too little", 0, 100_000).phrase((n) => `${n} Pw`),
    status: statusOf(CASTER_STATUS, { amulet: ["amulet of yendor"] }).describe(
      "Any of: confused, amulet (you carry the Amulet of Yendor)",
    ),
  },
  asked: askedToCast,
  concerns: onBooks("Chance to cast", "spell"),
  examples: [
    'spell:"force bolt" level:3 int:16 skill:basic wearing:"small shield, dented pot"',
    'spell:"remove curse" role:Priest wis:16 pw:30 status:amulet',
  ],
  run({ spell, role, level, int, wis, skill, wearing, weapon, pw = Number.POSITIVE_INFINITY, status: typed }, context) {
    for (const { item } of wearing) {
      const reason = context.rules.uncovered?.[item.name];
      if (reason) throw new Refusal(`wearing: a ${item.name} is not covered: ${reason}.`, { options: ["wearing"] });
    }
    const aptitude = aptitudeOf(role, context.game.tables);
    const hasAmulet = wearing.some(isAmulet) || (weapon !== "none" && isAmulet(weapon));
    const status = hasAmulet ? new Set(typed).add("amulet") : typed;
    const rank = skill === "restricted" ? "unskilled" : skill;
    return castCard({ spell, role, level, int, wis, skill: rank, wearing, weapon, pw, status, aptitude }, context);
  },
});

const read = defineCommand({
  name: "spell read",
  summary: "The chance to learn a spell from its book, and what a failure does",
  mechanic: bookReading,
  random: "on request",
  bare: "book",
  options: {
    book: options.book,
    buc: beatitude("book"),
    ...student,
    charges: integer("The book's charges, in SLASH'EM", 0, 20).default(3),
    hp: hero.hp,
    status: statusOf(READER_STATUS, {
      "poison-resistance": ["poison", "poison res"],
      "magic-resistance": ["mr", "magic res"],
      "sleep-resistance": ["sleep", "sleep res"],
      "half-physical": ["half physical damage"],
    })
      .describe("Any of: lenses, confused, gloves, dull, half-physical, or poison-, magic- or sleep-resistance")
      .withHeroWords(({ wearing: worn = [] }, { has }) => [
        worn.some(({ item }) => item.name === "lenses") && "lenses",
        worn.some(({ item }) => item.slot === "gloves") && "gloves",
        has("poison") && "poison-resistance",
        has("magic-resistance") && "magic-resistance",
        has("sleep") && "sleep-resistance",
        has("half-physical") && "half-physical",
      ]),
  },
  asked: askedToRead,
  takes: { buc: "buc", charges: "charges" },
  concerns: onBooks("Safe to read?", "book"),
  examples: [
    'book:"finger of death" int:16 level:8 hp:20',
    "book:identify int:11 level:5 status:lenses",
    'book:"level 5" int:17',
  ],
  run({ book, buc, role, level, int, wis, charges, hp, status }, context) {
    const { rules, game, origin, caveat } = context;
    if (!rules.hasCharges && origin("charges") === "typed")
      caveat(`Spellbooks have no charges in ${game.title}, so those change nothing.`);
    const idle = origin("status") === "typed" ? idleStatus(rules).filter((word) => status.has(word)) : [];
    if (idle.length) caveat(`In ${game.title} a reading does not depend on ${listed(idle, "or")}.`);
    return readCard({ book, buc, role, level, int, wis, charges: rules.hasCharges ? charges : 0, hp, status }, context);
  },
});

export const spell = defineFamily({ group: "Magic", summary: "Casting a spell, and learning one from its book" }, [
  cast,
  read,
]);
