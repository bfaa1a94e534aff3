// One game's knowledge. Each kind is read from disk on first use.

import { existsSync, readFileSync } from "node:fs";
import { CORE_GAMES, type Game, gameById } from "../games/games.ts";
import { lazy, oncePer } from "../lists.ts";
import { ROOT } from "../root.ts";
import type { Entries, ItemEntry, Kind } from "./entries.ts";

export const compiledFile = (name: string): URL => new URL(`dist/knowledge/${name}.json`, ROOT);

export const readCompiled = <T>(name: string): T => JSON.parse(readFileSync(compiledFile(name), "utf8")) as T;

class Knowledge {
  constructor(private readonly game: Game) {}

  private kind<Name extends Kind>(kind: Name): () => readonly Entries[Name][] {
    return lazy(() => {
      const name = `${this.game.id}.${kind}`;
      return existsSync(compiledFile(name)) ? readCompiled(name) : [];
    });
  }

  readonly items = this.kind("items");
  readonly topics = this.kind("topics");
  readonly monsters = this.kind("monsters");

  private readonly itemsByName = lazy(
    () => new Map(this.items().flatMap((entry) => entry.about.map((name) => [name, entry] as const))),
  );

  /** For an item or an artifact. */
  item(name: string): ItemEntry | undefined {
    return this.itemsByName().get(name);
  }
}

export const knowledgeOf = oncePer((game: Game) => new Knowledge(game));

export interface Known<T> {
  readonly entry: T;
  /** The game in which it was read. */
  readonly from: Game;
}

/** What was read in this game, or else in its nearest forebear. */
export function nearest<T>(game: Game, find: (known: Knowledge, game: Game) => T | undefined): Known<T> | undefined {
  const entry = find(knowledgeOf(game), game);
  if (entry !== undefined) return { entry, from: game };
  // Where a kind was read whole, a missing entry means that the game differs.
  const parent = isReadWhole(game) ? undefined : gameById(game.parent);
  return parent && nearest(parent, find);
}

export const isReadWhole = ({ id }: Game): boolean => CORE_GAMES.includes(id);

/** The game whose knowledge stands in for this one's. */
export const coreOf = (game: Game): Game => (isReadWhole(game) ? game : coreOf(gameById(game.parent) as Game));

/** The first line of a reply that gives another game's entry. */
export const borrowing = (game: Game, from: Game): string | undefined =>
  from === game ? undefined : `Not read in ${game.title}, which may differ. This is from ${from.title}.`;
