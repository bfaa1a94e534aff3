// One piece of gear, as an inventory prints it (objnam.c doname).
import { present } from "../../lists.ts";
import { lookNames } from "../../names/appearances.ts";
import { readItem } from "../../names/item-text.ts";
import type { Part } from "../../names/parts.ts";
import { artifactNames, itemNames } from "../../names/things.ts";
import { Refusal } from "../../refusal.ts";
import type { Artifact, Item } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { GEAR_PARTS, type Gear, gearOf } from "../gear.ts";
import { runsIn } from "./runs.ts";

export interface Piece {
  /** Missing if the item is unknown, or known only by a look that several items share. */
  readonly gear?: Gear;
  readonly unidentified?: boolean;
  /** Words of a variant that may matter, and that gear has no place for. */
  readonly dropped: readonly string[];
}

/** What a Samurai or a Pirate calls an item in some variants (objnam.c Japanese_items, Pirate_items). */
const OWN_WORDS: Readonly<Record<string, string>> = {
  yugake: "gloves",
  tekko: "gauntlets",
  kote: "gauntlets",
  kunai: "dagger",
  "bo staff": "quarterstaff",
  "bo-shuriken": "dart",
  "hira-shuriken": "shuriken",
  "dou-maru": "splint mail",
  sugegasa: "sedge hat",
  jingasa: "war hat",
  cutlass: "scimitar",
  "belaying pin": "club",
  chivey: "knife",
  "barking iron": "pistol",
};
const OWN_WORD = new RegExp(`\\b(?:${Object.keys(OWN_WORDS).join("|")})\\b`);

/** Words that change nothing in a fight. */
const IDLE = /^(?:engraved|greased|empty|lit)$/;

function identify(name: string, tables: Tables): Item | Artifact | "unidentified" | undefined {
  const [items, artifacts, looks] = [itemNames(tables), artifactNames(tables), lookNames(tables)];
  const [exact] = [
    ...items.exactly(name),
    ...items.exactly(`set of ${name}`),
    ...artifacts.exactly(name),
    ...artifacts.exactly(`the ${name}`),
  ];
  if (exact) return exact.value;
  const [only, rival] = looks.exactly(name)[0]?.value.items ?? [];
  if (only) return rival ? "unidentified" : only;
  const known = [...items.known(name), ...artifacts.known(name)];
  return known.length === 1 ? known[0]?.value : undefined;
}

/** Reads the words before a name, stepping over those that the item reader does not know. */
function adjectivesIn(before: string, name: string, tables: Tables): { parts: Part[]; unknown: string[] } {
  if (!before) return { parts: [], unknown: [] };
  const read = readItem(`${before} ${name}`, tables);
  const [word, ...rest] = read.name.endsWith(name) ? read.name.slice(0, -name.length).trim().split(" ") : [];
  const later = adjectivesIn(rest.join(" "), name, tables);
  return { parts: [...read.parts, ...later.parts], unknown: present([word, ...later.unknown]) };
}

function pieceOf(thing: Item | Artifact, parts: readonly Part[], unknown: readonly string[], tables: Tables): Piece {
  const states = parts.filter(({ kind }) => kind === "state" || kind === "monster").map(({ text }) => text);
  const dropped = [...states, ...unknown].filter(
    (words) => !IDLE.test(words) && !/^\(|^called |^containing /.test(words),
  );
  const kept = parts.filter(({ kind }) => GEAR_PARTS.includes(kind));
  return { gear: gearOf(thing, tables, kept), dropped };
}

function readPrinted(printed: string, tables: Tables): Piece {
  const text = printed.replace(/\b(?:pair|set)s? of |[[\]]/g, "").replace(/ with (?:text|an? .* motif).*/, "");
  const { name, parts } = readItem(text, tables, true);
  const whole = identify(name, tables);
  if (whole) return whole === "unidentified" ? { unidentified: true, dropped: [] } : pieceOf(whole, parts, [], tables);
  // Variants add words on either side: "gray-scaled ring mail", "dagger of frost".
  for (const { before, text: run, after } of runsIn(text.replace(/ (?:named |called |\().*/, ""))) {
    const thing =
      /^(?:an?|the|of)\b|^[^a-z]|\bof$/i.test(run) || /\bof$/.test(before) ? undefined : identify(run, tables);
    if (thing === "unidentified") return { unidentified: true, dropped: [] };
    if (!thing) continue;
    const { parts: said, unknown } = adjectivesIn(before, thing.name, tables);
    return pieceOf(thing, said, present([...unknown, after]), tables);
  }
  return { dropped: [] };
}

export function readPiece(printed: string, tables: Tables): Piece {
  try {
    const piece = readPrinted(printed, tables);
    const usual = printed.replace(OWN_WORD, (word) => OWN_WORDS[word] ?? word);
    return usual === printed || (piece.gear && !piece.dropped.length) ? piece : readPrinted(usual, tables);
  } catch (error) {
    if (error instanceof Refusal) return { dropped: [] };
    throw error;
  }
}
