import { groupBy } from "../lists.ts";
import { slips } from "../names/lexicon.ts";
import type { Speller } from "./mentions.ts";
import { wordsIn } from "./terms.ts";

/** A shorter word that is one letter off is as likely another word. */
const LEAST_LETTERS = 7;

/** Mends the typos of words that the examples use. `knows` tells the terms of all examples and answers. */
export function spellerOf(words: Iterable<string>, knows: (term: string) => boolean): Speller {
  const byInitial = groupBy(words, (word) => word[0]);
  const isWord = (word: string): boolean => wordsIn(word).every(knows);
  const mended = (word: string): string =>
    (isWord(word) ? undefined : byInitial.get(word[0])?.find((known) => slips(word, known) === 1)) ?? word;
  return { isWord, corrected: (text) => text.replace(new RegExp(`[a-z]{${LEAST_LETTERS},}`, "g"), mended) };
}
