// The card of facts that an `info` subcommand gives, on the subject of one wiki page.

import type { Asked } from "../ask/listen.ts";
import type { Game, GameId } from "../games/games.ts";
import { at, oncePer, present } from "../lists.ts";
import type { Mechanic } from "../mechanics/shared/by-game.ts";
import type { Card } from "../reply/card.ts";
import { ROOM_FOR_A_LOOK_UP } from "../reply/fields.ts";
import { capitalized } from "../words.ts";
import { choice } from "./kinds.ts";
import { type Question, subcommandOf } from "./line.ts";

const TOPICS = ["where found", "how it works", "artifacts", "tactics", "in this game"] as const;
type Topic = (typeof TOPICS)[number];

/** A fact that does not hold in the chosen game is written as `false`. */
type Text = string | false | undefined;

/** It may name the point that it answers, for the `about` option. */
export type Fact<Point extends string> = Text | readonly [Point, Text];

export type Facts<Point extends string> = Readonly<Partial<Record<Topic, readonly Fact<Point>[]>>>;

export const infoOptions = <Point extends string>(points: Readonly<Record<Point, unknown>>) => ({
  section: choice("Show only this part of the card", TOPICS),
  about: choice("Show only what bears on this", Object.keys(points) as Point[]),
});

/** Whether a question asks for a page's whole card, and so may want a fact that is not on it. */
export const isWholePage = ({ command, given }: Question): boolean =>
  subcommandOf(command) === "info" && given.about === undefined && given.section === undefined;

export const among =
  (game: Game) =>
  (...ids: GameId[]): boolean =>
    ids.includes(game.id);

const textsOf = (facts: readonly Fact<string>[] = []): string[] =>
  present(facts.map((fact) => (typeof fact === "object" ? fact[1] : fact)));

const bulleted = (texts: readonly string[]): string[] => texts.map((text) => `• ${text}`);

/** A question in the words of one of a page's facts is taken for that page, and is pointed to the fact. */
export function withFacts(asked: Asked, mechanic: Mechanic, factsIn: (game: Game) => Facts<string>): Asked {
  const textIn = oncePer((game: Game) => TOPICS.flatMap((topic) => textsOf(factsIn(game)[topic])).join(" "));
  return { ...asked, says: ({ game }) => textIn(mechanic.has(game) ? game : at(mechanic.games, 0)) };
}

type Head = Pick<Card, "title" | "lead" | "lines" | "wiki">;

function partCard({ title, wiki }: Head, part: string, [lead, ...others]: readonly string[], lacking: string): Card {
  return {
    title: `${title}: ${part}`,
    wiki,
    lead: lead ?? lacking,
    further: others,
    lines: bulleted(others),
    room: ROOM_FOR_A_LOOK_UP,
  };
}

/** What is peculiar to the game comes first. A menu opens any one part. */
export function infoCard<Point extends string>(
  head: Head,
  facts: Facts<Point>,
  { section, about }: { readonly section?: Topic; readonly about?: NoInfer<Point> },
): Card {
  if (about) {
    const bearing = (section ? [section] : TOPICS)
      .flatMap((topic) => facts[topic] ?? [])
      .filter((fact) => typeof fact === "object" && fact[0] === about);
    const where = section ? `under "${section}" ` : "";
    return partCard(head, about, textsOf(bearing), `Pythia knows nothing about that ${where}in this game.`);
  }
  if (section) return partCard(head, section, textsOf(facts[section]), `Nothing under "${section}" in this game.`);
  const topics = TOPICS.filter((topic) => textsOf(facts[topic]).length);
  const first = topics.includes("in this game") ? "in this game" : "how it works";
  return {
    ...head,
    lines: [...(head.lines ?? []), ...bulleted(textsOf(facts[first]))],
    room: ROOM_FOR_A_LOOK_UP,
    sections: topics
      .filter((topic) => topic !== first)
      .map((topic) => ({ title: capitalized(topic), lines: bulleted(textsOf(facts[topic])) })),
    offer: { prompt: "One part", option: "section", choices: topics, private: true },
  };
}
