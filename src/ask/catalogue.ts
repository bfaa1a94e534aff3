// Every game's messages in one index, which the build makes. A game has only its list of those that it prints.
import { distance } from "fastest-levenshtein";
import type { Game } from "../games/games.ts";
import { readCompiled } from "../knowledge/knowledge.ts";
import { at, lazy, unique } from "../lists.ts";
import { highest, Lists, numbered, type Packed } from "./packed.ts";
import { wordsIn } from "./terms.ts";

export interface KnownMessage {
  readonly text: string;
  /** One line can mean several things. */
  readonly meanings: readonly string[];
  readonly urgent: boolean;
  /** It comes from this game's own rules alone, so nothing of it is borrowed. */
  readonly isOwn: boolean;
  readonly wiki?: string;
}

/** A message's text, and its meanings and page by their places in `strings`. */
export type MessageRow = readonly [
  text: string,
  meanings: readonly number[],
  urgent: 0 | 1,
  isOwn: 0 | 1,
  wiki?: number,
];

export interface MessageTable {
  readonly rows: readonly MessageRow[];
  readonly strings: readonly string[];
}

/** For text that is pasted: each message's fixed words, and for each word the messages in which it is the longest. */
export interface WordTable {
  readonly words: readonly string[];
  readonly fixed: Packed;
  readonly longestIn: Packed;
}

/** For text that is retold: the messages that have each telling term, and how many such terms each has. */
export interface TermTable {
  readonly terms: readonly string[];
  readonly holders: Packed;
  readonly lengths: readonly number[];
}

const asking = lazy(() => new Set(wordsIn("not what why mean message said says saying told when happened")));
export const telling = (text: string): string[] =>
  unique(wordsIn(text.replace(/\{\w+\}/g, " ")).filter((term) => /^[a-z]/.test(term) && !asking().has(term)));

/** The s of "{monster}'s" is part of whatever fills the slot. */
export const isFixed = (word: string): boolean => word !== "s";

const table = lazy(() => readCompiled<MessageTable>("messages"));

const byWord = lazy(() => {
  const { words, fixed, longestIn } = readCompiled<WordTable>("message-words");
  return { ids: numbered(words), fixed: new Lists(fixed), longestIn: new Lists(longestIn) };
});

const byTerm = lazy(() => {
  const { terms, holders, lengths } = readCompiled<TermTable>("message-terms");
  const [scores, hits] = [new Float64Array(lengths.length), new Uint16Array(lengths.length)];
  return { terms, ids: numbered(terms), holders: new Lists(holders), lengths: new Uint16Array(lengths), scores, hits };
});

const made = new Map<number, KnownMessage>();

function entryOf(id: number): KnownMessage {
  let entry = made.get(id);
  if (entry) return entry;
  const { rows, strings } = table();
  const [text, meanings, urgent, isOwn, page] = at(rows, id);
  const wiki = page === undefined ? undefined : at(strings, page);
  entry = { text, meanings: meanings.map((each) => at(strings, each)), urgent: urgent > 0, isOwn: isOwn > 0, wiki };
  made.set(id, entry);
  return entry;
}

/** A shorter term that is one letter off is as likely another. */
const LEAST_FOR_A_TYPO = 7;
const TYPO_WORTH = 0.45;

/** The terms that a typed one may stand for, each with its worth. */
function readingsOf(typed: string): [id: number, worth: number][] {
  const { terms, ids } = byTerm();
  const own = ids.get(typed);
  const readings: [number, number][] = own === undefined ? [] : [[own, 1]];
  if (typed.length < LEAST_FOR_A_TYPO) return readings;
  const [first, last] = [typed.charCodeAt(0), typed.charCodeAt(typed.length - 1)];
  for (let id = 0; id < terms.length; id++) {
    const term = terms[id] as string;
    const { length } = term;
    if (Math.abs(length - typed.length) > 1) continue;
    // One slip cannot change both ends.
    if (term.charCodeAt(0) !== first && term.charCodeAt(length - 1) !== last) continue;
    if (distance(typed, term) === 1) readings.push([id, (TYPO_WORTH * length) / (length + 1)]);
  }
  return readings;
}

/** BM25+ for a term that stands once in a message, whose `length` is a multiple of the mean. */
const relevance = (holders: number, messages: number, length: number): number =>
  Math.log(1 + (messages - holders + 0.5) / (holders + 0.5)) * (0.5 + 2.2 / (1 + 1.2 * (0.3 + 0.7 * length)));

/** One game's part of the index. */
export class Catalogue {
  private readonly ids: Uint16Array;
  /** Each message's place in this game's list, from 1, or 0 if the game lacks it. */
  private readonly places = new Uint16Array(byWord().fixed.count);

  constructor(game: Game) {
    this.ids = new Uint16Array(readCompiled<number[]>(`${game.id}.messages`));
    for (let i = 0; i < this.ids.length; i++) this.places[this.ids[i] as number] = i + 1;
  }

  entries(): KnownMessage[] {
    return Array.from(this.ids, entryOf);
  }

  private readonly inOrder = (a: number, b: number): number => (this.places[a] as number) - (this.places[b] as number);

  /** The messages that have no fixed word but these. */
  madeOf(words: readonly string[]): KnownMessage[] {
    const { ids, fixed, longestIn } = byWord();
    const had: number[] = [];
    for (const word of words) {
      const id = ids.get(word);
      if (id !== undefined && !had.includes(id)) had.push(id);
    }
    const found: KnownMessage[] = [];
    for (const word of had) {
      const fitting: number[] = [];
      for (let place = longestIn.start(word); place < longestIn.start(word + 1); place++) {
        const id = longestIn.at(place);
        if (this.places[id] && fixed.isWithin(id, had)) fitting.push(id);
      }
      if (fitting.length) found.push(...fitting.sort(this.inOrder).map(entryOf));
    }
    return found;
  }

  /** The messages that have all of these words. */
  having(words: readonly string[]): KnownMessage[] {
    const { ids, fixed } = byWord();
    let left = this.ids;
    for (const word of words.filter(isFixed)) {
      const wanted = ids.get(word);
      if (wanted === undefined) return [];
      left = left.filter((id) => fixed.has(id, wanted));
    }
    return Array.from(left, entryOf);
  }

  private readonly meanLength = lazy(() => {
    const { lengths } = byTerm();
    return this.ids.reduce((sum, id) => sum + (lengths[id] as number), 0) / this.ids.length;
  });

  /** The messages that best fit these terms, each with how many of its own they account for. */
  search(typed: readonly string[], most: number): { entry: KnownMessage; words: number }[] {
    const { holders, lengths, scores, hits } = byTerm();
    const mean = this.meanLength();
    const touched: number[] = [];
    const read = new Set<number>();
    scores.fill(0);
    hits.fill(0);
    for (const term of typed) {
      const hit = new Set<number>();
      for (const [reading, worth] of readingsOf(term)) {
        read.add(reading);
        const own: number[] = [];
        for (const id of holders.of(reading)) if (this.places[id]) own.push(id);
        for (const id of own.sort(this.inOrder)) {
          if (!scores[id]) touched.push(id);
          (scores[id] as number) += worth * relevance(own.length, this.ids.length, (lengths[id] as number) / mean);
          hit.add(id);
        }
      }
      for (const id of hit) (hits[id] as number)++;
    }
    for (const id of touched) (scores[id] as number) *= hits[id] as number;
    return highest(touched, scores, most).map((id) => ({
      entry: entryOf(id),
      words: [...read].filter((term) => holders.has(term, id)).length,
    }));
  }
}
