import type { Game } from "../../games/games.ts";
import { knowledgeOf } from "../../knowledge/knowledge.ts";
import type { Item } from "../../tables/rows.ts";

/** What goes wrong for a player who tries an item blind. */
export function hazardOf({ name }: Item, game: Game): string | undefined {
  const entry = knowledgeOf(game).item(name);
  return entry?.risky ? (entry.danger ?? entry.does) : undefined;
}
