// Finds a game message from pasted or half-remembered text.

import { at, groupBy, lazy, present, range, unique } from "../lists.ts";
import { slips } from "../names/lexicon.ts";
import { wordsOf } from "../names/spelling.ts";
import { capitalized } from "../words.ts";

export interface KnownMessage {
  readonly text: string;
  /** One line can mean several things. */
  readonly meanings: readonly string[];
  readonly urgent: boolean;
  readonly wiki?: string;
}

/** Slots that take only certain words. "The gas spore explodes!" must not pass for a crystal ball. */
const NARROW_SLOTS: Readonly<Record<string, string>> = {
  ball: "crystal ball|glass orb|artifact|orb of \\w+|\\w+ crystal|palantir of westernesse",
  place: "delphi|medusas lair|castle|wizard of yendors tower|worthy opponent|aphrodites garden|desolate forest|place",
  where: "how far|near you|in distance|(?:far |just |away )?(?:below|above|away)(?: you)?",
  glow: "glows?|vibrates?",
  evaporate: "evaporates?",
  vibrate: "vibrates?",
  hit: "hits?",
  land: "lands?",
  vanish: "vanish|vanishes",
};
const VERB_SLOT = /^(glow|evaporate|vibrate|hit|land|vanish)$/;
const ANY_WORDS = "\\S+(?: \\S+){0,9}?";
const SLOT = /\{(\w+)\}/;

const FILLER = new Set(
  "i im me my you your youre it its is are was were be been of to in on at as and or that this there for with have has had do does did what whats why mean means meaning message said says say saying got get when about like some just".split(
    " ",
  ),
);

const plain = (text: string): string[] => wordsOf(text).filter((word) => !/^(an?|the)$/.test(word));

const IRREGULAR: Readonly<Record<string, string>> = {
  felt: "feel",
  heard: "hear",
  saw: "see",
  foot: "feet",
  thought: "think",
  smelt: "smell",
};

function stem(word: string): string {
  const base = Object.hasOwn(IRREGULAR, word) ? (IRREGULAR[word] ?? word) : word;
  return base.length > 4 ? base.replace(/(ing|ed|es|s|e)$/, "") : base.replace(/(?<=...)[se]$/, "");
}

const stemsOf = (text: string): string[] =>
  unique(
    plain(text)
      .filter((word) => !FILLER.has(word))
      .map(stem),
  );

interface Template {
  readonly entry: KnownMessage;
  readonly pattern: RegExp;
  /** How many letters are fixed: the more, the surer a match. */
  readonly fixed: number;
  readonly stems: readonly string[];
  /** Its fixed words in order, with a bar for each slot. */
  readonly run: string;
  /** The words that its narrow slots can hold, one of which a loose match needs. */
  readonly slotStems: readonly string[];
  readonly openSlots: number;
}

function templateOf(entry: KnownMessage): Template {
  // Splitting on a capturing pattern alternates fixed text and slot names.
  const parts = entry.text.split(SLOT);
  const [fixed, slots] = [parts.filter((_, i) => i % 2 === 0).join(" "), parts.filter((_, i) => i % 2)];
  const pieces = parts.map((part, i) => (i % 2 ? `(?:${NARROW_SLOTS[part] ?? ANY_WORDS})` : plain(part).join(" ")));
  return {
    entry,
    pattern: new RegExp(`^${pieces.filter(Boolean).join(" ")}$`),
    fixed: plain(fixed).join("").length,
    stems: stemsOf(fixed),
    run: ` ${parts.map((part, i) => (i % 2 ? "|" : plain(part).join(" "))).join(" ")} `,
    slotStems: stemsOf(slots.map((slot) => NARROW_SLOTS[slot]?.replace(/\\w|s\?/g, "") ?? "").join(" ")),
    openSlots: slots.filter((slot) => !NARROW_SLOTS[slot]).length,
  };
}

export class MessageIndex {
  constructor(readonly entries: readonly KnownMessage[]) {}

  readonly built = lazy(() => build(this.entries));
}

function build(entries: readonly KnownMessage[]) {
  const templates = entries.map(templateOf).sort((a, b) => b.fixed - a.fixed);
  const uses = groupBy(
    templates.flatMap(({ stems }) => stems),
    String,
  );
  const rarity = (word: string): number => Math.log(templates.length / (uses.get(word)?.length ?? 1));
  return { templates, rarity, vocabulary: [...uses.keys()] };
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

/** Where two messages differ only in their last mark, as "You feel clumsy." and "You feel clumsy!" do, it decides. */
function wholly(text: string, index: MessageIndex): KnownMessage[] {
  const line = plain(text).join(" ");
  const fits = index.built().templates.filter(({ pattern }) => pattern.test(line));
  const surest = fits.filter(({ fixed }) => fixed === fits[0]?.fixed).map(({ entry }) => entry);
  const marked = surest.filter((entry) => endOf(entry.text) === endOf(text));
  return marked.length ? marked : surest;
}

/** The text cut into whole messages, and the sentences that are none. */
export function quotationsIn(text: string, index: MessageIndex): Quotation[] {
  const sentences = text
    .split(/(?<=[^.][.!?]["”)]?) +|(?<=:) (?=["“])| ?--More-- ?/)
    .filter((sentence) => plain(sentence).length);
  const found: Quotation[] = [];
  while (sentences.length) {
    const spans = range(1, Math.min(LONGEST_MESSAGE, sentences.length)).map((n) => sentences.slice(0, n).join(" "));
    // A slot must not swallow another sentence, so a longer span counts only for a message of as many.
    const fitting = spans.map((span, i) =>
      wholly(span, index).filter((entry) => entry.text.split(/[.!?:]["”]? /).length > i),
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

export const messagesQuoted = (text: string, index: MessageIndex): KnownMessage[] =>
  present(quotationsIn(text, index).map(({ entry }) => entry));

/**
 * The messages of which the text is a run of words, such as "four-leaf clover". A text that reads as a sentence is
 * not looked for, as it may be another message whole.
 */
export function messagesHolding(text: string, index: MessageIndex): KnownMessage[] {
  const words = plain(text);
  if (stemsOf(text).length < 2 || /^(your?|it|there)$/.test(at(words, 0)) || /^[A-Z].*[.!]$/.test(text)) return [];
  return index
    .built()
    .templates.filter(({ run }) => run.includes(` ${words.join(" ")} `))
    .map(({ entry }) => entry);
}

export interface Likeness {
  readonly entry: KnownMessage;
  /** The share of the message's telling words that the text has. */
  readonly coverage: number;
  /** The share of the text's telling words that the message explains. */
  readonly precision: number;
  readonly words: number;
}

/** Messages by how much they resemble the text, rare words counting most. */
export function messagesLike(text: string, index: MessageIndex): Likeness[] {
  const { templates, rarity, vocabulary } = index.built();
  const corrected = (word: string): string =>
    word.length < 6 || vocabulary.includes(word) ? word : (vocabulary.find((known) => slips(word, known)) ?? word);
  const typed = stemsOf(text).map(corrected);
  const weight = (words: readonly string[]): number => words.reduce((sum, word) => sum + rarity(word), 0);
  const scored = templates.flatMap(({ entry, stems, slotStems, openSlots }) => {
    const shared = typed.filter((word) => stems.includes(word));
    const inSlots = typed.filter((word) => slotStems.includes(word) && !shared.includes(word));
    const strays = typed.filter((word) => !shared.includes(word) && !inSlots.includes(word));
    // One fixed word, such as "explodes", says nothing without the right words around it.
    const thin = slotStems.length > 0 && stems.length < 2 && !openSlots && (!inSlots.length || strays.length > 1);
    if (!shared.length || thin) return [];
    // A few stray words may be the god, item or color in a slot.
    const unexplained = weight(strays.slice(2 * openSlots)) + 0.5 * strays.length;
    const explained = weight([...shared, ...inSlots]);
    return [
      {
        entry,
        coverage: weight(shared) / weight(stems),
        precision: explained / (explained + unexplained),
        words: shared.length + inSlots.length,
      },
    ];
  });
  const score = ({ coverage, precision }: Likeness): number => precision * (0.6 + coverage);
  return scored.sort((a, b) => score(b) - score(a));
}

export const isConvincing = ({ coverage, precision, words }: Likeness): boolean =>
  (precision >= 0.8 && coverage >= (precision === 1 ? 0.25 : 0.6)) ||
  (words >= 2 && (precision >= 0.8 || (precision >= 0.55 && coverage >= 0.5)));

/** Enough of the message is there, whatever else the text says. */
export const isMostlyThere = ({ coverage, words }: Likeness): boolean => words >= 2 && coverage >= 0.7;

const STAND_INS: Readonly<Record<string, string>> = {
  ball: "the crystal ball",
  surface: "floor",
  god: "your god",
  item: "your item",
  monster: "monster",
  place: "a castle",
  where: "far below",
};

/** With its slots filled in by words that read well, and that still match it. */
export const shownText = ({ text }: KnownMessage): string =>
  capitalized(
    text.replace(/\{(\w+)\}/g, (_, slot: string) =>
      VERB_SLOT.test(slot) ? slot + (slot.endsWith("sh") ? "es" : "s") : (STAND_INS[slot] ?? `(${slot})`),
    ),
  );
