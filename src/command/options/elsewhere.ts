import type { Game } from "../../games/games.ts";
import { GAMES } from "../../games/games.ts";
import { lazy } from "../../lists.ts";
import { keyOf, keysOf } from "../../names/spelling.ts";
import type { Kind } from "../../names/things.ts";
import { Refusal } from "../../refusal.ts";
import { shared } from "../../tables/strings.ts";
import { readData } from "../../tables/tables.ts";
import { listed, quoted } from "../../words.ts";

/** A row's name and, if it is the same in every game played, its appearance. */
const CALLED = /^\{"name":"([^"]+)"(?:,"class":"[^"]+","appearance":"([^"]+)","shuffled":false)?/gm;

/** The games that have each name, as one bit for each. It skims the files, as parsing every table would cost far more. */
function indexOf(kind: Kind): Map<string, number> {
  const byText = new Map<string, number>();
  GAMES.forEach(({ id, hasOwnTables }, i) => {
    const add = (text: string): unknown => byText.set(text, (byText.get(text) ?? 0) | (1 << i));
    if (!hasOwnTables) return;
    for (const [, name = "", look] of readData(`games/${id}/${kind}.jsonl`).matchAll(CALLED)) {
      add(name);
      if (look?.endsWith(name.slice(name.lastIndexOf(" ") + 1))) add(look);
    }
  });
  const byKey = new Map<string, number>();
  for (const [text, games] of byText) {
    // A copy, or the key would keep its whole file in memory.
    const key = shared(Buffer.from(keyOf(text)).toString());
    byKey.set(key, (byKey.get(key) ?? 0) | games);
  }
  return byKey;
}

const INDEXES = {
  monsters: lazy(() => indexOf("monsters")),
  items: lazy(() => indexOf("items")),
  artifacts: lazy(() => indexOf("artifacts")),
};

/** The refusal for a name that only other games have. */
export function elsewhere(kind: Kind, text: string, game: Game, option: string): Refusal | undefined {
  const index = INDEXES[kind]();
  const bits = index.get(keysOf(text).find((key) => index.has(key)) ?? "") ?? 0;
  const games = GAMES.filter((_, i) => bits & (1 << i));
  if (!games.length || games.includes(game)) return undefined;
  const problem = `${option}: ${quoted(text)} is not in ${game.title}, but is in ${listed(games.map(({ title }) => title))}.`;
  return new Refusal(problem, { options: ["game", option], choices: games.map(({ id }) => id) });
}
