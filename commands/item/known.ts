// The part of an item's or an artifact's card that is knowledge, not figures.

import type { Game } from "../../src/games/games.ts";
import type { ItemEntry } from "../../src/knowledge/entries.ts";
import { borrowing, nearest } from "../../src/knowledge/knowledge.ts";
import { present } from "../../src/lists.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import { lineText, PLAIN } from "../../src/reply/layout.ts";

const PARTS = {
  danger: "Danger",
  wielded: "Wielded or worn",
  carried: "Carried",
  invoked: "Invoked",
  blessed: "Blessed",
  cursed: "Cursed",
  confused: "Confused",
  tell: "To tell it",
} as const;

export type Part = keyof typeof PARTS;

export interface KnownPart extends Pick<Card, "preface" | "source" | "further"> {
  readonly entry: ItemEntry;
  readonly lines: readonly Line[];
}

export const isPart = (word: string | undefined): word is Part => word !== undefined && word in PARTS;

export function knownPart(name: string, game: Game): KnownPart | undefined {
  const known = nearest(game, (knowledge) => knowledge.item(name));
  if (!known) return undefined;
  const { entry, from } = known;
  const parts = Object.entries(PARTS).flatMap(([part, label]) => {
    const text = entry[part as Part];
    return text ? { label, text } : [];
  });
  const lines = [...parts, ...entry.notes];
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
