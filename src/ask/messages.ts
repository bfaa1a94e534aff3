// Finds a game message from pasted or half-remembered text.

import MiniSearch from "minisearch";
import { at, groupBy, lazy, present, range, unique } from "../lists.ts";
import { plain, Template } from "./templates.ts";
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

export interface Quotation {
  /** As it was typed. */
  readonly text: string;
  /** Missing for a sentence that is no known message. */
  readonly entry?: KnownMessage;
}

/** One message can run to this many sentences. */
const LONGEST_MESSAGE = 4;
const endOf = (text: string): string | undefined => /([.!?])["”]?$/.exec(text)?.[1];

export interface Resemblance {
  readonly entry: KnownMessage;
  /** The share of the message's words that the text has. */
  readonly coverage: number;
  /** The share of the text's words that the message explains. */
  readonly precision: number;
  readonly words: number;
  /** Whether two of its words stand side by side in the text too. */
  readonly inOrder: boolean;
}

const MOST_ALIKE = 8;
const ASKING = new Set(wordsIn("not what why mean message said says saying told when happened"));
const telling = (text: string): string[] =>
  unique(wordsIn(text.replace(/\{\w+\}/g, " ")).filter((term) => /^[a-z]/.test(term) && !ASKING.has(term)));

export class MessageIndex {
  readonly entries: () => readonly KnownMessage[];

  constructor(load: () => readonly KnownMessage[]) {
    this.entries = lazy(load);
  }

  private readonly templates = lazy(() => this.entries().map((entry) => new Template(entry)));

  /** Each under its longest word, which any text that matches it must hold. */
  private readonly byWord = lazy(() =>
    groupBy(this.templates(), ({ words }) => words.reduce((a, b) => (b.length > a.length ? b : a), "")),
  );

  private readonly search = lazy(() => {
    const search = new MiniSearch({ fields: ["text"], tokenize: telling, processTerm: (term) => term });
    search.addAll(this.entries().map(({ text }, id) => ({ id, text })));
    return search;
  });

  /** Where two messages differ only in their last mark, as "You feel clumsy." and "You feel clumsy!" do, it decides. */
  private wholly(text: string): KnownMessage[] {
    const words = plain(text);
    const line = words.join(" ");
    const fits = unique(words)
      .flatMap((word) => this.byWord().get(word) ?? [])
      .filter((template) => template.matches(line))
      .sort((a, b) => b.fixed - a.fixed);
    const surest = fits.filter(({ fixed }) => fixed === fits[0]?.fixed).map(({ entry }) => entry);
    const marked = surest.filter((entry) => endOf(entry.text) === endOf(text));
    return marked.length ? marked : surest;
  }

  /** The text cut into whole messages, and the sentences that are none. */
  quotations(text: string): Quotation[] {
    const sentences = text
      .split(/(?<=[^.][.!?]["”)]?) +|(?<=:) (?=["“])|(?<=\.{3}) +(?=[A-Z])| ?--More-- ?/)
      .filter((sentence) => plain(sentence).length);
    const found: Quotation[] = [];
    while (sentences.length) {
      const spans = range(1, Math.min(LONGEST_MESSAGE, sentences.length)).map((n) => sentences.slice(0, n).join(" "));
      // A slot must not swallow another sentence, so a longer span counts only for a message of as many.
      const fitting = spans.map((span, i) =>
        this.wholly(span).filter((entry) => entry.text.split(/[.!?:]["”]? +/).length > i),
      );
      const length =
        Math.max(
          0,
          fitting.findLastIndex((entries) => entries.length),
        ) + 1;
      const [said, entries] = [at(spans, length - 1), at(fitting, length - 1)];
      found.push(...(entries.length ? entries.map((entry) => ({ text: said, entry })) : [{ text: said }]));
      sentences.splice(0, length);
    }
    return found;
  }

  quoted(text: string): KnownMessage[] {
    return present(this.quotations(text).map(({ entry }) => entry));
  }

  /**
   * The messages of which the text is a run of words, such as "four-leaf clover". A text that reads as a sentence is
   * not looked for, as it may be another message whole.
   */
  holding(text: string): KnownMessage[] {
    const words = plain(text);
    if (telling(text).length < 2 || /^(your?|it|there)$/.test(at(words, 0)) || /^[A-Z].*[.!]$/.test(text)) return [];
    return this.templates()
      .filter((template) => words.every((word) => template.words.includes(word)) && template.holds(words.join(" ")))
      .map(({ entry }) => entry);
  }

  /** The messages that most resemble the text. */
  like(text: string): Resemblance[] {
    const typed = telling(text);
    const found = this.search().search(typed.join(" "), {
      tokenize: (words) => words.split(" "),
      fuzzy: (term) => (term.length > 6 ? 1 : 0),
    });
    return found.slice(0, MOST_ALIKE).map(({ id, terms }) => {
      const entry = at(this.entries(), id);
      const inSlots = Math.min(typed.length - terms.length, entry.text.split("{").length - 1);
      const precision = (terms.length + Math.max(0, inSlots) / 2) / typed.length;
      const own = telling(entry.text);
      const inOrder = own.some(
        (word, i) => i > 0 && typed.indexOf(word) > 0 && typed[typed.indexOf(word) - 1] === own[i - 1],
      );
      return { entry, words: terms.length, coverage: terms.length / own.length, precision, inOrder };
    });
  }
}

export const isConvincing = ({ coverage, precision, words }: Resemblance): boolean =>
  words >= 2 && (precision >= 0.8 || (precision >= 0.5 && coverage >= 0.6));

/** Enough of the message is there, whatever else the text says. */
export const isMostlyThere = ({ coverage, words }: Resemblance): boolean => words >= 2 && coverage >= 0.65;
