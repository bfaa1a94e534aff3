// Keeps a topic from answering a question that is worded like its own, but is about something else.

import type { TopicEntry } from "../knowledge/entries.ts";
import { coreOf } from "../knowledge/knowledge.ts";
import { lazy } from "../lists.ts";
import type { Piece } from "./likeness.ts";
import type { Mentions } from "./mentions.ts";
import type { Index } from "./rank.ts";
import { wordsIn } from "./terms.ts";

/** What is true of one of a family says nothing of the others. */
const families = lazy(() =>
  ["kick dip dig sit break throw drink loot sacrifice", "altar fountain sink throne door box tree grave pool"].map(
    wordsIn,
  ),
);

const ASKS_WHAT_DIFFERS =
  /\bwhat(?:'?s| is| has)? (?:changed|different|new)\b|\bhow (?:is|are) (?:\S+ ){1,4}different\b/;

/** "Kicking a sink" does not suit kicking an altar, nor a parent's topic a question of how its variant differs. */
export function topicsSuiting(
  { text, game }: Mentions,
  pieces: readonly Piece[],
  index: Pick<Index<TopicEntry>, "joins">,
): (topic: TopicEntry) => boolean {
  if (coreOf(game) !== game && ASKS_WHAT_DIFFERS.test(text)) return () => false;
  const saidOf = (family: readonly string[]): string[] =>
    pieces.flatMap(({ terms }) => terms.filter((term) => family.includes(term)));
  const [family, other] = families().filter((each) =>
    pieces.some(({ terms }) => terms.some((term) => each.includes(term))),
  );
  if (!family) return () => true;
  const [said, alsoSaid] = [saidOf(family), saidOf(other ?? family)];
  // One such word may be only the setting, as may any in an emergency.
  const mustJoin = (topic: TopicEntry): boolean =>
    !topic.urgent && (other !== undefined || wordsIn(topic.title).some((term) => family.includes(term)));
  return (topic) => !mustJoin(topic) || said.some((a) => alsoSaid.some((b) => index.joins(topic, a, b)));
}
