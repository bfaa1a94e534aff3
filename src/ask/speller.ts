import { slips } from "../names/lexicon.ts";
import type { Speller } from "./mentions.ts";
import { wordsIn } from "./terms.ts";

/** A shorter word that is one letter off is as likely another word. */
const LONG_WORD = /[a-z]{7,}/g;

/** Mends the typos of words that the examples use. `knows` tells the terms of all examples and answers. */
export function spellerOf(words: readonly string[], knows: (term: string) => boolean): Speller {
  const isWord = (word: string): boolean => wordsIn(word).every(knows);
  const mended = (word: string): string =>
    (isWord(word) ? undefined : words.find((known) => known[0] === word[0] && slips(word, known) === 1)) ?? word;
  return { isWord, corrected: (text) => text.replace(LONG_WORD, mended) };
}
