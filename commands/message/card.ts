import type { KnownMessage, Quotation } from "../../src/ask/messages.ts";
import { shownText } from "../../src/ask/templates.ts";
import type { Game } from "../../src/games/games.ts";
import { borrowing, coreOf } from "../../src/knowledge/knowledge.ts";
import { present } from "../../src/lists.ts";
import { readGames } from "../../src/mechanics/shared/knowledge.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Card } from "../../src/reply/card.ts";
import { ROOM_FOR_A_LOOK_UP } from "../../src/reply/fields.ts";
import { clipped, listed, quoted } from "../../src/words.ts";

const MOST_OFFERED = 3;

export interface Found extends Quotation {
  readonly entry: KnownMessage;
}

export function cardOf(game: Game, found: readonly Found[]): Card {
  const [first, ...others] = found;
  const [lead = "", ...lines] = first?.entry.meanings ?? [];
  return {
    title: clipped(first?.text ?? "", 150),
    tone: first?.entry.urgent ? "deadly" : "plain",
    preface: present([!found.every(({ entry }) => entry.isOwn) && borrowing(game, coreOf(game))]),
    lead,
    further: [...lines, ...others.map(({ text, entry }) => `${quoted(text)}: ${entry.meanings[0]}`)],
    mechanic: readGames,
    lines: [
      ...lines,
      ...others.map(({ text, entry }) => ({ label: clipped(text, 150), text: entry.meanings.join(" ") })),
    ],
    room: ROOM_FOR_A_LOOK_UP,
    wiki: first?.entry.wiki,
  };
}

/** A near miss may be another message altogether, so its meaning is not given until the player picks it. */
export function candidatesCard(text: string, entries: readonly KnownMessage[]): Card {
  const choices = entries.slice(0, MOST_OFFERED).map(shownText);
  if (!choices.length)
    throw new Refusal("text: Pythia does not know that message. Paste it exactly, or try the wiki.", { search: text });
  return {
    title: "Which message?",
    lead: `Pythia does not know those very words. If you saw ${choices.length > 1 ? "one of these" : "this"}, choose it:`,
    summary: `Did you see ${listed(
      choices.map((choice) => `"${choice}"`),
      "or",
    )}? Paste it exactly.`,
    room: "all",
    transcript: choices,
    offer: { prompt: "I saw exactly this", option: "text", choices },
  };
}
