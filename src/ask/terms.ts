// The words by which questions are compared: stemmed, with synonyms joined and small talk left out.
import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";
import { lazy } from "../lists.ts";
import { wordsOf } from "../names/spelling.ts";
import { readData } from "../tables/tables.ts";

const EMPTY = new Set(
  `a an the i im ive id me my mine you your we it its this that these those there theres here is are was were be been being am
  do does did doing have has had having will would could should shall may might can to of in at for with by as and or but so if
  then than just really actually also still even very some any please pls plz thanks lol btw ok okay hey hi oops um guys anyone
  u ur em ppl people guy dude chat actual basically literally quick question wondering curious someone something anything thing things stuff like kinda gonna wanna yet now again ever about wtf exactly s t ll ve got`.split(
    /\s+/,
  ),
);

const synonyms = lazy(() => {
  const groups = Object.entries(JSON.parse(readData("synonyms.json")) as Record<string, string[]>);
  return new Map(groups.flatMap(([word, others]) => others.map((other) => [wordsOf(other).join(""), word.split(" ")])));
});

const CONTRACTED = /^(what|where|who|how)s$/;
const NEGATIVE = /^(dont|doesnt|didnt|isnt|arent|wont|cant|cannot|havent|shouldnt|no|never)$/;

/** Stands for any number. */
export const NUMBER = "#";

function termsOfWord(word: string): string[] {
  if (/^\d+$/.test(word)) return [NUMBER];
  const meant = synonyms().get(word) ?? [NEGATIVE.test(word) ? "not" : word.replace(CONTRACTED, "$1")];
  return meant.filter((each) => !EMPTY.has(each)).map(stemmer);
}

/** A map symbol on its own is a word, and so is the kind of a name, such as `<monster>`. */
export const wordsIn = (text: string): string[] => text.split(/\s+/).flatMap((chunk) => chunks.memo(chunk));

const chunks = new LRUCache<string, readonly string[]>({ max: 20_000, memoMethod: (chunk) => termsOfChunk(chunk) });

function termsOfChunk(chunk: string): readonly string[] {
  if (/^<\w+>$/.test(chunk)) return [chunk];
  const symbol = /^['"]?([^a-zA-Z\d\s,])['"]?\??$/.exec(chunk)?.[1];
  return symbol ? [symbol] : wordsOf(chunk.replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/gi, " ")).flatMap(termsOfWord);
}
