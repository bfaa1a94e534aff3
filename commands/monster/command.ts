import { defineCommand } from "../../src/command/define.ts";
import { choice, named } from "../../src/command/kinds.ts";
import { MONSTERS } from "../../src/command/options/names.ts";
import { monsterName, oneOf, onlyName, subjectIs } from "../../src/language/listen.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { type Glyph, glyphText, readGlyph, shownAs } from "../../src/names/glyphs.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { SUBJECTS } from "./about.ts";
import { monsterCard, symbolCard } from "./card.ts";
import { element } from "./resistances.ts";

export const monster = defineCommand({
  name: "monster",
  group: "Monsters",
  summary: "What makes a monster dangerous and what stops it, with its HP, attacks and corpse",
  mechanic: lookUps,
  bare: "name",
  options: {
    name: named<Monster | Glyph>("The monster's name, its map symbol such as red d, or a farlook line", {
      search: MONSTERS.search,
      literal: (typed, { tables }) => {
        const glyph = readGlyph(typed, tables);
        return glyph && (!glyph.color || shownAs(glyph, tables).length !== 1) ? glyph : undefined;
      },
      show: (found) => ("name" in found ? MONSTERS.show(found) : glyphText(found)),
    }).required(),
    about: choice("Lead with just this", SUBJECTS).hears(
      oneOf({
        elbereth: /elbereth|\bscared?\b/,
        speed: /\b(fast(er)?|speed|slow(er)?|outrun)\b/,
        resistances: /\b(resist(s|ant|ances?)?|immune)\b(?<!magic resistance)/,
        mr: /\bmr\b|magic resistance/,
        ac: /\bac\b|armou?r class/,
        difficulty: /difficulty/,
        attacks: /\b(attacks?|damage|breathe)\b/,
        corpse: /\bcorpses?\b/,
        size: /\b(size|big|weighs?|heavy)\b/,
      }),
    ),
    resists: element("Lead with whether it resists this"),
  },
  asked: {
    cues: [
      [
        4,
        /<monster>/,
        ({ rest }) => !/^(should|where|how (do|can|to))\b|\bon ?\??$/.test(rest),
        /\b(fast|speed|slow|ac|armor class|mr|difficulty|level|hp|hit points|stats?|attacks?|damage|hit|hits|resist\w*|immune|elbereth|scared?|dangerous|tough|strong|hard|color|colour|symbol|glyph|fly|flies|swim|weighs?|heavy|genocid\w*|experience|xp|see invisible|poisonous|leaves?|silver|size|big|paraly\w*|stone|drown|drain|undead|peaceful|breathe)\b/,
      ],
      [3, /<monster>/, onlyName("monster")],
      [3.2, subjectIs("monster")],
      [1, /<monster>/],
    ],
    hears: { name: monsterName },
  },
  examples: ["name:cockatrice", "name:R"],
  run: ({ name, about, resists }, { game }) =>
    "name" in name ? monsterCard(name, game, { about, resists }) : symbolCard(name, game),
});
