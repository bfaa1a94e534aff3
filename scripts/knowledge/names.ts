import { type Packed, pack } from "../../src/ask/packed.ts";
import { hashOf, LEXICONS } from "../../src/ask/sieve.ts";
import { GAMES } from "../../src/games/games.ts";
import type { Name } from "../../src/names/lexicon.ts";
import { keyOf } from "../../src/names/spelling.ts";

const spellingsOf = ({ name, aliases }: Name<unknown>): string[] => [name, ...(aliases?.(name) ?? [])];

/** What src/ask/sieve.ts reads. */
export function nameHashes(): Packed {
  const byKind = Object.values(LEXICONS).map((namesIn) => {
    const spellings = new Set(GAMES.flatMap(({ tables }) => namesIn(tables).entries.flatMap(spellingsOf)));
    return [...spellings].map((text) => hashOf(keyOf(text)));
  });
  return pack([byKind.flat(), ...byKind]);
}
