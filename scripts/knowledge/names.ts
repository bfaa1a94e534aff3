import { type Packed, pack } from "../../src/ask/packed.ts";
import { hashOf, LEXICONS, spellingsIn } from "../../src/ask/sieve.ts";
import { GAMES } from "../../src/games/games.ts";
import { keyOf } from "../../src/names/spelling.ts";

/** What src/ask/sieve.ts reads. */
export function nameHashes(): Packed {
  const byKind = Object.values(LEXICONS).map((namesIn) => {
    const spellings = new Set(GAMES.flatMap(({ tables }) => spellingsIn(namesIn(tables))));
    return [...spellings].map((text) => hashOf(keyOf(text)));
  });
  return pack([byKind.flat(), ...byKind]);
}
