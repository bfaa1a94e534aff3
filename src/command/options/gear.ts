// Options for items and artifacts, and for what a hero wields, wears and can do with them.

import type { Game } from "../../games/games.ts";
import type { Gear } from "../../hero/gear.ts";
import { GEAR_PARTS, gearOf, gearText, whyUnwearable } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import type { Rank, Skills } from "../../hero/skills.ts";
import { RANKS, skillNames, skillsText, splitSkill } from "../../hero/skills.ts";
import { oncePer } from "../../lists.ts";
import { itemForms, readItem } from "../../names/item-text.ts";
import { Lexicon } from "../../names/lexicon.ts";
import { match } from "../../names/match.ts";
import type { Part } from "../../names/parts.ts";
import { artifactNames, itemNames } from "../../names/things.ts";
import { Refusal } from "../../refusal.ts";
import type { Scalar } from "../../reply/card.ts";
import type { Artifact, Item } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { listed, oneLine, quoted } from "../../words.ts";
import type { Names } from "../kinds.ts";
import { named, namedList, text } from "../kinds.ts";
import type { Scope } from "../option.ts";
import { Option } from "../option.ts";
import { ARTIFACTS, ITEMS } from "./names.ts";

export type Thing = Item | Artifact;

const gearNames = oncePer(
  (tables: Tables): Lexicon<Thing> =>
    new Lexicon<Thing>([...itemNames(tables).entries, ...artifactNames(tables).entries]),
);

export const THINGS: Names<Thing> = {
  search: (game, option) => ({
    lexicon: gearNames(game.tables),
    expected: `an item or artifact in ${game.title}`,
    read: (typed) => readItem(typed, game.tables, true),
    rephrase: itemForms,
    foreign: (typed) => ITEMS.search(game, option).foreign?.(typed) ?? ARTIFACTS.search(game, option).foreign?.(typed),
  }),
  show: ({ name }) => name,
};

const isKept = ({ kind }: Part): boolean => GEAR_PARTS.includes(kind) || kind === "worn";

function readGear(typed: string, { option, game, note }: Scope): Gear {
  const found = match(typed, { option, ...THINGS.search(game, option) });
  note(found.note);
  return gearOf(found.value, game.tables, found.parts);
}

const unkeptParts = (typed: string, game: Game): Part[] =>
  readItem(typed, game.tables, true).parts.filter((part) => !isKept(part));

const NOTHING = /^(none|nothing|no|-|bare[ -]?hand(s|ed))$/i;
const MOST_PIECES = 16;

const joinedNames = oncePer((tables: Tables): string[] =>
  [...tables.items(), ...tables.artifacts()]
    .map(({ name }) => name.toLowerCase().replace(/^the /, ""))
    .filter((name) => name.includes(" and ")),
);

/** Commas inside brackets, as in "(unpaid, 80 zorkmids)", part nothing, nor does the "and" of "wind and fire wheels". */
function piecesOf(value: Scalar, { tables }: Game): string[] {
  const joined = (text: string): boolean => joinedNames(tables).some((name) => text.toLowerCase().includes(name));
  const pieces = oneLine(String(value))
    .split(/ ?[,;] ?(?![^()]*\))/)
    .flatMap((piece) => (!piece.includes(" and ") || joined(piece) ? piece : piece.split(/ and (?![^()]*\))/)));
  if (pieces.length > MOST_PIECES) throw new Refusal(`wearing takes at most ${MOST_PIECES} pieces.`);
  return pieces.filter((piece) => piece && !NOTHING.test(piece));
}

export const weapon = new Option<Hero["weapon"]>({
  ...named("What you wield, such as blessed +3 long sword, or none", THINGS).spec,
  partsOf: (value, game) => (NOTHING.test(String(value)) ? [] : unkeptParts(String(value).slice(0, 200), game)),
  resolve: (value, scope) => (NOTHING.test(String(value)) ? "none" : readGear(String(value), scope)),
  show: (gear) => (gear === "none" ? gear : gearText(gear)),
  phrase: (value) => (value === "none" ? "bare hands" : `wielding ${value}`),
}).forField("weapon");

export const wearing = new Option<Hero["wearing"]>({
  ...namedList("Your armor, rings and amulet, as a comma list, or none", THINGS).spec,
  partsOf: (value, game) => piecesOf(String(value).slice(0, 1000), game).flatMap((piece) => unkeptParts(piece, game)),
  resolve: (value, scope) => {
    const pieces = piecesOf(value, scope.game).map((piece) => readGear(piece, scope));
    const obstacle = whyUnwearable(pieces);
    if (obstacle) throw new Refusal(`${scope.option}: ${obstacle}.`, { options: [scope.option] });
    return pieces;
  },
  show: (pieces) => pieces.map(gearText).join(", ") || "none",
  phrase: (value) => `wearing ${value === "none" ? "nothing" : value}`,
}).forField("wearing");

export const skills = new Option<Skills>({
  ...text("Your skills, such as long sword skilled, attack basic", 1000).spec,
  prose: false,
  resolve: (value, { option, game, note }) => {
    const ranked = new Map<string, Rank>();
    for (const typed of String(value)
      .split(/ ?[,;] ?/)
      .filter((each) => each && !NOTHING.test(each))) {
      const [name, rank] = splitSkill(typed) ?? [];
      if (!name || !rank)
        throw new Refusal(`${option}: ${quoted(typed)} needs a skill and a rank: ${listed(RANKS, "or")}.`);
      const found = match(name, { option, lexicon: skillNames(game.tables), expected: `a skill in ${game.title}` });
      if ((ranked.get(found.value) ?? rank) !== rank)
        throw new Refusal(`${option} gives ${found.value} as both ${ranked.get(found.value)} and ${rank}.`);
      note(found.note);
      ranked.set(found.value, rank);
    }
    return ranked;
  },
  show: skillsText,
}).forField("skills");
