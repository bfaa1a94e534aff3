// Finds a game message from pasted or half-remembered text.

import type { Game } from "../games/games.ts";
import { at, oncePer, present, range } from "../lists.ts";
import { Catalogue, type KnownMessage, telling } from "./catalogue.ts";
import { plain, Template } from "./templates.ts";

export type { KnownMessage };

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

export class MessageIndex {
  constructor(private readonly catalogue: Catalogue) {}

  entries(): KnownMessage[] {
    return this.catalogue.entries();
  }

  /** Where two messages differ only in their last mark, as "You feel clumsy." and "You feel clumsy!" do, it decides. */
  private wholly(text: string): KnownMessage[] {
    const words = plain(text);
    const fits = this.catalogue
      .madeOf(words)
      .map((entry) => new Template(entry))
      .filter((template) => template.matches(words.join(" ")))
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
    return this.catalogue.having(words).filter((entry) => new Template(entry).holds(words.join(" ")));
  }

  /** The messages that most resemble the text. */
  like(text: string): Resemblance[] {
    const typed = telling(text);
    return this.catalogue.search(typed, MOST_ALIKE).map(({ entry, words }) => {
      const inSlots = Math.min(typed.length - words, entry.text.split("{").length - 1);
      const precision = (words + Math.max(0, inSlots) / 2) / typed.length;
      const own = telling(entry.text);
      const inOrder = own.some(
        (word, i) => i > 0 && typed.indexOf(word) > 0 && typed[typed.indexOf(word) - 1] === own[i - 1],
      );
      return { entry, words, coverage: words / own.length, precision, inOrder };
    });
  }
}

export const messagesOf = oncePer((game: Game) => new MessageIndex(new Catalogue(game)));

export const isConvincing = ({ coverage, precision, words }: Resemblance): boolean =>
  words >= 2 && (precision >= 0.8 || (precision >= 0.5 && coverage >= 0.6));

/** Enough of the message is there, whatever else the text says. */
export const isMostlyThere = ({ coverage, words }: Resemblance): boolean => words >= 2 && coverage >= 0.65;
