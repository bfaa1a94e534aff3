import type { Game } from "../../games/games.ts";
import { GAMES } from "../../games/games.ts";
import { lazy } from "../../lists.ts";
import { singulars, wordsOf } from "../../names/spelling.ts";
import type { Kind } from "../../names/things.ts";
import { Refusal } from "../../refusal.ts";
import { readData } from "../../tables/tables.ts";
import { listed, quoted } from "../../words.ts";

const field = (row: string, name: string): string | undefined => new RegExp(`"${name}":"([^"]+)"`).exec(row)?.[1];

/** Which games have each name. It skims the files, because parsing every table would cost far more. */
function indexOf(kind: Kind): Map<string, Set<Game>> {
  const index = new Map<string, Set<Game>>();
  for (const game of GAMES.filter(({ hasOwnTables }) => hasOwnTables)) {
    for (const row of readData(`games/${game.id}/${kind}.jsonl`).trim().split("\n")) {
      const name = field(row, "name") ?? "";
      const look = row.includes('"shuffled":false') ? field(row, "appearance") : undefined;
      for (const text of look?.endsWith(name.split(" ").at(-1) ?? "") ? [name, look] : [name]) {
        const key = wordsOf(text).join("");
        // A copy, or the key would keep its whole file in memory.
        if (!index.has(key)) index.set(Buffer.from(key).toString(), new Set());
        index.get(key)?.add(game);
      }
    }
  }
  return index;
}

const INDEXES = {
  monsters: lazy(() => indexOf("monsters")),
  items: lazy(() => indexOf("items")),
  artifacts: lazy(() => indexOf("artifacts")),
};

/** The refusal for a name that only other games have. */
export function elsewhere(kind: Kind, text: string, game: Game, option: string): Refusal | undefined {
  const words = wordsOf(text);
  const found = [words, ...singulars(words)].map((form) => INDEXES[kind]().get(form.join(""))).find(Boolean);
  if (!found || found.has(game)) return undefined;
  const games = [...found];
  const problem = `${option}: ${quoted(text)} is not in ${game.title}, but is in ${listed(games.map(({ title }) => title))}.`;
  return new Refusal(problem, { options: ["game", option], choices: games.map(({ id }) => id) });
}
