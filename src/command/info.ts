// The card of facts that an `info` subcommand gives, on the subject of one wiki page.

import type { Game, GameId } from "../games/games.ts";
import { present } from "../lists.ts";
import type { Card } from "../reply/card.ts";
import { ROOM_FOR_A_LOOK_UP } from "../reply/fields.ts";
import { capitalized } from "../words.ts";
import { choice } from "./kinds.ts";

const TOPICS = ["where found", "how it works", "artifacts", "tactics", "in this game"] as const;
type Topic = (typeof TOPICS)[number];

/** A fact that does not hold in the chosen game is written as `false`. */
export type Facts = Readonly<Partial<Record<Topic, readonly (string | false | undefined)[]>>>;

export const infoOptions = { section: choice("Show only this part of the card", TOPICS) };

export const among =
  (game: Game) =>
  (...ids: GameId[]): boolean =>
    ids.includes(game.id);

/** What is peculiar to the game comes first. A menu opens any one part. */
export function infoCard(head: Pick<Card, "title" | "lead" | "lines" | "wiki">, facts: Facts, chosen?: Topic): Card {
  const factsOn = (topic: Topic): string[] => present(facts[topic] ?? []).map((fact) => `• ${fact}`);
  const topics = TOPICS.filter((topic) => factsOn(topic).length);
  if (chosen) {
    const [lead = `Nothing under "${chosen}" in this game.`] = present(facts[chosen] ?? []);
    return {
      title: `${head.title}: ${chosen}`,
      wiki: head.wiki,
      lead,
      lines: factsOn(chosen).slice(1),
      room: ROOM_FOR_A_LOOK_UP,
    };
  }
  const first = topics.includes("in this game") ? "in this game" : "how it works";
  return {
    ...head,
    lines: [...(head.lines ?? []), ...factsOn(first)],
    room: ROOM_FOR_A_LOOK_UP,
    sections: topics
      .filter((topic) => topic !== first)
      .map((topic) => ({ title: capitalized(topic), lines: factsOn(topic) })),
    offer: { prompt: "One part", option: "section", choices: topics, private: true },
  };
}
