import { formatLine } from "../../src/command/line.ts";
import type { Game } from "../../src/games/games.ts";
import { groupBy, present } from "../../src/lists.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { fighting } from "../../src/mechanics/fight/games.ts";
import type { Element } from "../../src/mechanics/monster/resistance.ts";
import { type Glyph, glyphText, shownAs } from "../../src/names/glyphs.ts";
import { monsterName } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Card, Field, FollowUp, Line } from "../../src/reply/card.ts";
import { fieldsOf, ROOM_FOR_A_LOOK_UP, shown } from "../../src/reply/fields.ts";
import { PLAIN } from "../../src/reply/layout.ts";
import { caveatsOn } from "../../src/tables/meanings.ts";
import { hasTrait, type Monster } from "../../src/tables/rows.ts";
import { capitalized, counted, firstFew, quoted } from "../../src/words.ts";
import type { Subject } from "./about.ts";
import { answerAbout } from "./about.ts";
import { paceOf } from "./attacks.ts";
import { remediesFor, threatOf } from "./dangers.ts";
import { fearLimits } from "./elbereth.ts";
import { answerHas, IGNORES_ELBERETH } from "./features.ts";
import { isOfferable, monsterFields } from "./fields.ts";
import { answerResists } from "./resistances.ts";

/** What matters most in a fight. */
const FIRST = ["HP", "Attacks", "Hurt only by", "Resists", "Elbereth", "Corpse"];
const SAID = [...FIRST, "Symbol", "Difficulty", "Level", "Speed", "AC", "MR", "Size", "Alignment", "Experience"];
/** The danger and its remedy come on top of the figures. */
const ROOM_WITH_A_DANGER = 18;

/** The figures that a monster's card opens with. */
export function statBlock(monster: Monster, game: Game): Pick<Card, "lead" | "lines" | "fields"> {
  const fields = monsterFields(monster, game);
  const field = (label: string): Field | undefined => fields.find((each) => each.label === label);
  const text = (label: string): string | undefined => field(label)?.text;
  const { symbol, color, difficulty, speed, ac, mr } = monster;
  const experience = text("Experience");
  const body = present([text("Size"), text("Alignment"), experience && `${experience} experience`]);
  const rating = difficulty === undefined ? "Level" : `Difficulty ${difficulty}, level`;
  return {
    lead: `${rating} ${text("Level")}, speed ${speed} (${paceOf(monster)}), AC ${ac}, MR ${mr}`,
    lines: present<Line>(FIRST.map(field)).concat(
      symbol === " "
        ? { label: "Symbol", text: `a blank space, ${color}` }
        : { label: "Symbol", code: symbol, text: color },
      shown(fields, SAID),
      { label: "Body", text: body.join("; ") },
    ),
    fields,
  };
}

function followUpsOf(monster: Monster, game: Game): FollowUp[] {
  const given = { monster: monsterName(monster), game: game.id };
  return present([
    fighting.has(game) && { label: "Fight it", line: formatLine("fight", given) },
    isOfferable(monster, game) && { label: "Sacrifice it", line: formatLine("sacrifice", given) },
    eating.has(game) && game.tables.mealOf(monster) && { label: "Eat it", line: formatLine("eat", given) },
  ]);
}

/** The one thing that was asked, if any. */
export interface Focus {
  readonly about?: Subject;
  readonly resists?: Element;
  readonly has?: string;
}

export function monsterCard(monster: Monster, game: Game, { about, resists, has }: Focus): Card {
  const { name, symbol, color, traits } = monster;
  const title = capitalized(monsterName(monster));
  const caveats = caveatsOn("monsters", monster, game.tables);
  if (hasTrait(monster, "randomized")) {
    const lead = "Its level, attacks and resistances are rolled anew in each game, so no table can give them.";
    const fields = fieldsOf({ Symbol: `${symbol}, ${color}`, Figures: "rolled anew in each game" });
    return {
      title,
      wiki: name,
      lead,
      assuming: caveats.join(" ") || undefined,
      lines: [{ label: "Symbol", code: symbol, text: color }],
      fields,
      facts: { name, symbol, color, traits },
    };
  }
  const threat = (about === "danger" ? remediesFor : threatOf)(monster, game);
  const { tone, danger, warnings, sections } = threat;
  const { lead: figures, lines = [], fields = [] } = statBlock(monster, game);
  const answers = present([
    has && answerHas(has, monster, game),
    resists && answerResists(resists, monster, game),
    about && about !== "danger" && answerAbout(about, monster, fields, game),
  ]);
  const answer = answers.map(({ lead }) => lead).join(" ");
  // An answer to something else pushes the threat down into the body.
  const leadsAlone = answer !== "" && about !== "danger";
  const assumed = leadsAlone ? answers.map(({ assuming }) => assuming) : [threat.assuming];
  const opening: readonly Line[] = leadsAlone ? present([danger && PLAIN.warning(danger)]) : threat.others;
  return {
    title,
    wiki: name,
    tone,
    warnings: leadsAlone ? undefined : warnings,
    lead: leadsAlone ? answer : present([answer, threat.lead]).join(" "),
    assuming: present(assumed.concat(caveats)).join(" ") || undefined,
    lines: opening.concat(figures, lines),
    room: leadsAlone ? undefined : danger ? ROOM_WITH_A_DANGER : ROOM_FOR_A_LOOK_UP,
    sections: leadsAlone ? undefined : sections,
    fields,
    gist: answer ? [answer] : undefined,
    notes: (leadsAlone ? [] : threat.notes).concat(
      present([about !== "elbereth" && has !== IGNORES_ELBERETH && fearLimits(monster, game)]),
    ),
    subject: { monster },
    followUps: followUpsOf(monster, game),
    facts: monster,
  };
}

export function symbolCard(glyph: Glyph, game: Game): Card {
  const symbol = glyphText(glyph);
  const monsters = shownAs(glyph, game.tables);
  if (!monsters.length)
    throw new Refusal(`name: no monster in ${game.title} is shown as ${quoted(symbol)}.`, { options: ["name"] });
  const fields = [...groupBy(monsters, ({ color }) => color)].map(([color, alike]) => ({
    label: capitalized(color),
    text: alike.map(monsterName).join(", "),
  }));
  return {
    title: `Monsters shown as ${symbol}`,
    lead: `${counted(monsters.length, "monster")}, by color:`,
    summary: `${capitalized(firstFew(monsters.map(monsterName), 14))}.`,
    room: ROOM_FOR_A_LOOK_UP,
    lines: fields,
    fields,
    offer: { prompt: "Look one up", option: "name", choices: monsters.map(monsterName) },
  };
}
