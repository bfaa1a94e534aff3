// The part of an item's or an artifact's card that is knowledge, not figures.

import type { Game } from "../../src/games/games.ts";
import type { ItemEntry } from "../../src/knowledge/entries.ts";
import { borrowing, type Known, nearest } from "../../src/knowledge/knowledge.ts";
import { present } from "../../src/lists.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import { lineText, PLAIN } from "../../src/reply/layout.ts";

export const POWERS = { wielded: "Wielded or worn", carried: "Carried", invoked: "Invoked" } as const;

const PARTS = {
  danger: "Danger",
  ...POWERS,
  blessed: "Blessed",
  cursed: "Cursed",
  confused: "Confused",
  tell: "To tell it",
} as const;

export type Part = keyof typeof PARTS;

const PART_NAMES = Object.keys(PARTS) as Part[];

export interface KnownPart extends Pick<Card, "preface" | "source" | "further"> {
  readonly entry: ItemEntry;
  readonly lines: readonly Line[];
}

export const isPart = (word: string | undefined): word is Part => word !== undefined && word in PARTS;

/** What two games must agree on for the words of one to fit the other. An artifact's entry states its bonuses. */
function natureOf(name: string, { tables }: Game): string {
  const item = tables.findItem(name);
  if (item) return [item.class, item.slot].join();
  const { base, toHitBonus, damageBonus, damageMultiplier, baneOf, invoke } = tables.findArtifact(name) ?? {};
  return [base, toHitBonus, damageBonus, damageMultiplier, baneOf, invoke].join();
}

/** As much of another game's entry as can be trusted. */
function lent({ entry, from }: Known<ItemEntry>, name: string, game: Game): ItemEntry | undefined {
  if (natureOf(name, from) !== natureOf(name, game)) return undefined;
  if (from.tables.findItem(name)?.price === game.tables.findItem(name)?.price) return entry;
  // How to tell an item often rests on its price. Where items were redesigned, a new price betrays a new item.
  return game.tables.about().itemsRedesigned ? undefined : { ...entry, tell: undefined };
}

/** With `ownOnly` nothing is borrowed, as a figure of the game's own must not stand under another game's name. */
export function knownPart(name: string, game: Game, ownOnly = false): KnownPart | undefined {
  const known = nearest(game, (knowledge) => knowledge.item(name));
  if (!known) return undefined;
  const { from } = known;
  const entry = from === game ? known.entry : !ownOnly && lent(known, name, game);
  if (!entry) return undefined;
  const parts: Line[] = [];
  for (const part of PART_NAMES) if (entry[part]) parts.push({ label: PARTS[part], text: entry[part] });
  const lines = parts.concat(entry.notes);
  return {
    entry,
    lines,
    preface: present([borrowing(game, from)]),
    source: from === game ? "from its tables and source" : undefined,
    further: lines.map((line) => lineText(line, PLAIN)),
  };
}

/** The answer to a question about one part, if the entry has it. */
export function partSentence({ entry }: KnownPart, part: Part): string | undefined {
  return entry[part] && `${PARTS[part]}: ${entry[part]}`;
}

export const knownText = (known: KnownPart | undefined): string =>
  [known?.entry.does, ...(known?.further ?? [])].join(" ");
