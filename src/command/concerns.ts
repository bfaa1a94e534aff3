import type { Game } from "../games/games.ts";
import { present } from "../lists.ts";
import type { Card } from "../reply/card.ts";
import type { Command } from "./define.ts";
import { formatLine } from "./line.ts";

/** A look-up's card, with a button for each command that concerns its subject in this game. */
export function withConcerns(card: Card, commands: readonly Command[], game: Game): Card {
  const { subject, followUps = [] } = card;
  if (!subject) return card;
  const leads = commands.map(({ name, mechanic, concerns }) => {
    const concern = typeof mechanic === "object" && !mechanic.has(game) ? undefined : concerns?.(subject, game);
    return concern && { label: concern.label, line: formatLine(name, { ...concern.given, game: game.id }) };
  });
  return { ...card, subject: undefined, followUps: [...followUps, ...present(leads)] };
}
