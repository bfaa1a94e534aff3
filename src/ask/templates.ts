// A message with slots, as a pattern and as text to show.

import { present } from "../lists.ts";
import { wordsOf } from "../names/spelling.ts";
import { capitalized } from "../words.ts";
import type { KnownMessage } from "./catalogue.ts";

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

export const plain = (text: string): string[] =>
  wordsOf(`- ${text.replace(/['’]/g, "")}`).filter((word) => !/^(an?|the)$/.test(word));

export class Template {
  /** Splitting on a capturing pattern alternates fixed text and slot names. */
  private readonly parts: readonly string[];
  readonly words: readonly string[];
  /** How many letters are fixed: the more, the surer a match. */
  readonly fixed: number;

  constructor(readonly entry: KnownMessage) {
    this.parts = entry.text.split(SLOT);
    this.words = this.parts.flatMap((part, i) => (i % 2 ? [] : plain(part)));
    const verbs = this.parts.filter((part, i) => i % 2 && VERB_SLOT.test(part));
    // "Your {item}" is no surer than "{item}", which may begin with that word.
    this.fixed = [...this.words.filter((word) => word !== "your"), ...verbs.map((verb) => `${verb}s`)].join("").length;
  }

  /** Takes the plain words of a line. */
  matches(line: string): boolean {
    if (this.parts.length === 1) return line === this.words.join(" ");
    const pieces = this.parts.map((part, i) =>
      i % 2 ? `(?:${NARROW_SLOTS[part] ?? ANY_WORDS})` : plain(part).join(" "),
    );
    // The s of "{monster}'s" is part of whatever fills the slot.
    const pattern = present(pieces)
      .join(" ")
      .replace(/\?\) s\b/g, "?)");
    return new RegExp(`^${pattern}$`).test(line);
  }

  holds(run: string): boolean {
    return this.parts.some((part, i) => i % 2 === 0 && ` ${plain(part).join(" ")} `.includes(` ${run} `));
  }
}

const STAND_INS: Readonly<Record<string, string>> = {
  ball: "the crystal ball",
  surface: "floor",
  god: "your god",
  item: "your item",
  monster: "the monster",
  place: "a castle",
  where: "far below",
};

/** With its slots filled in by words that read well, and that still match it. */
export const shownText = ({ text }: KnownMessage): string =>
  capitalized(
    text
      .replace(/\{(\w+)\}/g, (_, slot: string) =>
        VERB_SLOT.test(slot) ? slot + (slot.endsWith("sh") ? "es" : "s") : (STAND_INS[slot] ?? `(${slot})`),
      )
      .replace(/\b(your|the|an?) (?:your|the) /gi, "$1 "),
  );
