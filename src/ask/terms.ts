// The words by which questions are compared: stemmed, with synonyms joined and small talk left out.
import { stemmer } from "stemmer";
import { lazy } from "../lists.ts";
import { keyOf, wordsOf } from "../names/spelling.ts";
import { readData } from "../tables/tables.ts";

const empty = lazy(
  () =>
    new Set(
      `a an the i im ive id me my mine you your we it its this that these those there theres here is are was were be been being am
  do does did doing have has had having will would could should shall may might can to of in at for with by as and or but so if
  then than just really actually also still even very some any please pls plz thanks lol btw ok okay hey hi oops um guys anyone
  u ur em ppl people guy dude chat actual basically literally quick question wondering curious someone something anything thing things stuff like kinda gonna wanna yet now again ever about wtf exactly s t ll ve got`.split(
        /\s+/,
      ),
    ),
);

const synonyms = lazy(() => {
  const groups = Object.entries(JSON.parse(readData("synonyms.json")) as Record<string, string[]>);
  return new Map(groups.flatMap(([word, others]) => others.map((other) => [keyOf(other), word.split(" ")])));
});

const CONTRACTED = /^(what|where|who|how)s$/;
const NEGATIVE = /^(dont|doesnt|didnt|isnt|arent|wont|cant|cannot|havent|shouldnt|no|never)$/;

/** Stands for any number. */
export const NUMBER = "#";

function termsOfWord(word: string): string[] {
  if (/^\d+$/.test(word)) return [NUMBER];
  const meant = synonyms().get(word) ?? [NEGATIVE.test(word) ? "not" : word.replace(CONTRACTED, "$1")];
  return meant.filter((each) => !empty().has(each)).map(stemmer);
}

const MOST_KEPT = 6000;
const LONGEST_KEPT = 12;
/** Stemming is slow, and words come again. A longer text is not kept, as V8 would keep all that it was cut from. */
const kept = new Map<string, readonly string[]>();

/** A map symbol on its own is a word, and so is the kind of a name, such as `<monster>`. */
export function wordsIn(text: string): string[] {
  const terms: string[] = [];
  for (const chunk of text.match(/\S+/g) ?? []) {
    let own = kept.get(chunk);
    if (!own) {
      own = termsOfChunk(chunk);
      if (kept.size >= MOST_KEPT) kept.clear();
      if (chunk.length <= LONGEST_KEPT) kept.set(chunk, own);
    }
    for (const term of own) terms.push(term);
  }
  return terms;
}

function termsOfChunk(chunk: string): readonly string[] {
  // "Luck," has the terms of "luck", which are likely to be known.
  const bare = /^([A-Za-z]+)[.,;:?!]?$/.exec(chunk)?.[1]?.toLowerCase();
  if (bare) return bare === chunk ? termsOfWord(keyOf(bare)) : wordsIn(bare);
  if (/^<\w+>$/.test(chunk)) return [chunk];
  const symbol = /^['"]?([^a-zA-Z\d\s,])['"]?\??$/.exec(chunk)?.[1];
  return symbol ? [symbol] : wordsOf(chunk.replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/gi, " ")).flatMap(termsOfWord);
}
