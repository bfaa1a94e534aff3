// Tells, without reading a game's tables, which kinds of name some words cannot be in any game. The build fills it.
import { readCompiled } from "../knowledge/knowledge.ts";
import { lazy } from "../lists.ts";
import { lookNames } from "../names/appearances.ts";
import { raceNames, roleNames } from "../names/characters.ts";
import type { Lexicon } from "../names/lexicon.ts";
import { keysOf } from "../names/spelling.ts";
import { artifactNames, itemNames, monsterNames } from "../names/things.ts";
import { Lists, type Packed } from "./packed.ts";

export const LEXICONS = {
  monster: monsterNames,
  artifact: artifactNames,
  item: itemNames,
  look: lookNames,
  role: roleNames,
  race: raceNames,
};

export type NameKind = keyof typeof LEXICONS;

const KINDS = Object.keys(LEXICONS) as NameKind[];

export const spellingsIn = ({ entries }: Lexicon<unknown>): string[] =>
  entries.flatMap((entry) => [entry.name, ...(entry.aliases?.(entry.name) ?? [])]);

/** FNV-1a, cut to a small integer. Two keys with one hash cost only a look in the lexicon. */
export function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return hash >>> 4;
}

/** The hashes of every name and alias: first of all kinds, then of each. */
const hashes = lazy(() => new Lists(readCompiled<Packed>("names")));

export function kindsOf(text: string): NameKind[] {
  const kinds: NameKind[] = [];
  for (const key of keysOf(text)) {
    const hash = hashOf(key);
    if (hashes().has(0, hash)) kinds.push(...KINDS.filter((_, i) => hashes().has(i + 1, hash)));
  }
  return kinds;
}
