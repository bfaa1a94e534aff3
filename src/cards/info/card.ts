// The short fact card that each wiki page's `info` shows.
import { choice } from "../../command/kinds.ts";
import type { Game } from "../../games/game.ts";
import { present } from "../../lists.ts";
import type { Card, Section } from "../../reply/card.ts";
import { capitalized } from "../../words.ts";

const TOPICS = ["where found", "how it works", "artifacts", "tactics", "in this game"] as const;
type Topic = (typeof TOPICS)[number];

/** A fact that does not hold in the chosen game is written as `false`. */
export type Facts = Readonly<Partial<Record<Topic, readonly (string | false | undefined)[]>>>;

export const infoOptions = { section: choice("Show only this part of the card", TOPICS) };

/** The games that facts are often shared by. */
export const VANILLA = ["3.4.3", "3.6.7", "5.0.0"];
export const CORE_GAMES = [...VANILLA, "slashem"];
export const DNETHACKS = ["dnethack", "notdnethack", "notnotdnethack"];

export const among =
  (game: Game) =>
  (...ids: string[]): boolean =>
    ids.includes(game.id);

const ONE_SCREEN = 700;

/** Shows the sections that fit one screen, what is peculiar to the game first, and folds the rest into a menu. */
export function infoCard(head: Pick<Card, "title" | "lead" | "lines" | "wiki">, facts: Facts, chosen?: Topic): Card {
  const topics = TOPICS.filter((topic) => present(facts[topic] ?? []).length);
  const sectionOf = (topic: Topic): Section => ({
    title: capitalized(topic),
    lines: present(facts[topic] ?? []).map((fact) => `• ${fact}`),
  });
  if (chosen) {
    const { title, wiki } = head;
    const has = topics.includes(chosen);
    return {
      title,
      wiki,
      lead: has ? capitalized(chosen) : `Nothing under "${chosen}" in this game.`,
      lines: sectionOf(chosen).lines,
    };
  }
  let room = ONE_SCREEN;
  const shown = topics
    .toSorted((a, b) => Number(b === "in this game") - Number(a === "in this game"))
    .filter((topic, i) => {
      room -= sectionOf(topic).lines.join("").length;
      return i === 0 || room >= 0;
    });
  const folded = topics.filter((topic) => !shown.includes(topic));
  return {
    ...head,
    sections: shown.map(sectionOf),
    folded: folded.map(sectionOf),
    offer: folded.length ? { prompt: "More", option: "section", choices: folded, private: true } : undefined,
  };
}
