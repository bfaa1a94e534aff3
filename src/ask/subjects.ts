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

/** It asks where an item is to be had. */
export const SEEKS_AN_ITEM =
  /\b(where|how)\b.*\b(find|get|buy|obtain) (an? |the |some |more )?<item>\W*$|\bwhere (is|are) (an? |the )?<item> found\b/;

type Known = Pick<Index<TopicEntry>, "joins" | "isAskedWith">;
type Suits = (topic: TopicEntry) => boolean;

/** A parent's topic does not suit a question of how its variant differs. */
export function topicsSuiting(heard: Mentions, pieces: readonly Piece[], index: Known): Suits {
  const { text, game } = heard;
  if (coreOf(game) !== game && ASKS_WHAT_DIFFERS.test(text)) return () => false;
  const tests = [
    ofTheFamily(pieces, index),
    inTheState(pieces, index),
    onTheItemSought(heard, index),
    onThePet(heard, index),
  ];
  return (topic) => tests.every((suits) => suits(topic));
}

const deedsAndStates = lazy(() =>
  wordsIn(`read cast sacrifice offer pray zap eat drink kick throw engrave dig search fight apply wear
    blind confused stunned hallucinating levitating polymorphed`),
);

/** "Reading while blind" suits neither praying while blind nor reading while stunned. */
function inTheState(pieces: readonly Piece[], index: Known): Suits {
  const said = pieces.flatMap(({ terms, kind }) => (kind ? [] : terms.filter((t) => deedsAndStates().includes(t))));
  return (topic) => !topic.title.includes(" while ") || said.every((term) => index.isAskedWith(topic, term));
}

const pets = lazy(() => wordsIn("pet dog cat kitten horse pony steed"));
const OF_A_PET_ALONE = /^(?!.*\b(i|i'?m|me)\b).*\bmy (pet|dog|cat|kitten|horse|pony)\b/;

/** What slows or traps the hero is no answer for a pet. */
function onThePet({ text }: Mentions, index: Known): Suits {
  if (!OF_A_PET_ALONE.test(text)) return () => true;
  return (topic) => pets().some((term) => index.joins(topic, term, term));
}

const seeking = lazy(() => wordsIn("find get where make"));

/** Where speed boots are found says nothing of other boots, and nor does how to tell them apart. */
function onTheItemSought({ rest, items: [item] }: Mentions, index: Known): Suits {
  if (!item || !SEEKS_AN_ITEM.test(rest)) return () => true;
  const terms = wordsIn(item.row.name);
  return (topic) =>
    terms.every((term) => index.isAskedWith(topic, term) && seeking().some((verb) => index.joins(topic, term, verb)));
}

/** "Kicking a sink" does not suit kicking an altar. */
function ofTheFamily(pieces: readonly Piece[], index: Known): Suits {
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
