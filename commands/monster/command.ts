import { defineCommand } from "../../src/command/define.ts";
import { choice, named } from "../../src/command/kinds.ts";
import { MONSTERS } from "../../src/command/options/names.ts";
import { lookUps } from "../../src/mechanics/shared/look-ups.ts";
import { type Glyph, glyphText, readGlyph, shownAs } from "../../src/names/glyphs.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { guide } from "../guide/command.ts";
import { SUBJECTS } from "./about.ts";
import { monsterCard, symbolCard } from "./card.ts";
import { FEATURES } from "./features.ts";
import { asked } from "./questions.ts";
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
        // "Purple" fits both magentas, and the bright one may be the deadlier.
        const isEither =
          glyph && /purple/i.test(typed) && shownAs({ ...glyph, color: "bright magenta" }, tables).length;
        if (isEither) return { symbol: glyph.symbol };
        return glyph && (!glyph.color || shownAs(glyph, tables).length !== 1) ? glyph : undefined;
      },
      show: (found) => ("name" in found ? MONSTERS.show(found) : glyphText(found)),
    }).required(),
    about: choice("Lead with just this", SUBJECTS),
    has: named("Lead with whether it has this trait or attack, such as flies or paralysis", FEATURES),
    resists: element("Lead with whether it resists this"),
  },
  asked,
  examples: ["name:cockatrice", "name:R"],
  run({ name, about, resists, has }, { game }) {
    if ("name" in name) return monsterCard(name, game, { about, resists, has });
    const isMarker = glyphText(name) === "I" && !shownAs(name, game.tables).length;
    if (isMarker) return { redirect: { command: guide, given: { topic: "Symbol I", game: game.id } } };
    return symbolCard(name, game);
  },
});
