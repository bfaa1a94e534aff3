// Small listeners, from which commands and options say how to find their values in a question.

import { lazy, oncePer } from "../lists.ts";
import type { Mentions } from "./mentions.ts";
import { ADJECTIVE } from "./mentions.ts";
import type { MessageIndex } from "./messages.ts";
import type { Token } from "./scanner.ts";
import { wordsIn } from "./terms.ts";

export type Listener = (heard: Mentions) => string | number | boolean | undefined;

/** Holds if the pattern is in the question, with its names left in or replaced by their kinds. */
export type Condition = RegExp | ((heard: Mentions) => unknown);

export function holds(condition: Condition, heard: Mentions): boolean {
  if (typeof condition === "function") return Boolean(condition(heard));
  return condition.test(heard.rest) || (heard.text !== heard.rest && condition.test(heard.text));
}

const withoutNames = oncePer(({ text, tokens }: Mentions): string =>
  tokens.reduce(
    (said, { kind, typed }) => (kind === "monster" || kind === "artifact" ? said.replace(typed, `<${kind}>`) : said),
    text,
  ),
);

/** Holds only outside the names of monsters and artifacts: a hell hound is no place, and a water troll is in no water. */
export const besideNames =
  (pattern: RegExp): Condition =>
  (heard) =>
    pattern.test(withoutNames(heard));

/** A verdict is withheld when a stated fact is left over. */
export interface Verdict {
  /** The words, and the names or numbers, that change nothing. */
  readonly ignores: string;
  readonly ignoresToken?: (token: Token, before: string) => boolean;
  /** The deed that it judges. A topic that is never asked with this word is about some other deed. */
  readonly verb?: string;
  /** Roles that change the answer, though no option takes them. Any other is only named as unused. */
  readonly roles?: readonly string[];
}

/** How a command is recognized in a question. */
export interface Asked {
  /** Questions that it answers, with `<monster>`, `<item>`, `<artifact>`, `<look>`, `<role>` or `<race>` for a name. */
  readonly examples: readonly string[];
  /** Without all of these, it is not what was asked, however alike the examples. */
  readonly needs?: readonly Condition[];
  /** Text of a form that only this command takes, such as a pasted line. It gives the options, and is not ranked. */
  readonly form?: (heard: Mentions, messages: MessageIndex) => Readonly<Record<string, string | number>> | undefined;
  /** The same, tried only when nothing else is a clear answer. */
  readonly lastResort?: Asked["form"];
  /** For options whose own listener is missing or does not suit this command. */
  readonly hears?: Readonly<Record<string, Listener>>;
  readonly verdict?: Verdict;
  /** Its subject, which no general topic speaks for: one that is never asked with this word is passed over. */
  readonly owns?: string;
  /** A word of the line that was asked for, where that is not the lead. */
  readonly pointsTo?: Listener;
  /** The text of its answer to this question, whose words count for it. */
  readonly says?: (heard: Mentions) => string;
}

export function focusOf(asked: Asked | undefined, heard: Mentions): ReadonlyMap<string, number> | undefined {
  const word = asked?.pointsTo?.(heard);
  return word ? new Map(wordsIn(String(word)).map((term) => [term, Number.POSITIVE_INFINITY])) : undefined;
}

/** One example to a line. */
export const examplesOf = (lines: string): string[] => lines.trim().split(/\s*\n\s*/);

/** The first group of the first pattern that matches, as a number. */
export const number =
  (...patterns: RegExp[]): Listener =>
  ({ rest }) => {
    for (const pattern of patterns) {
      const digits = pattern.exec(rest)?.[1];
      if (digits !== undefined) return Number(digits);
    }
    return undefined;
  };

const LINK = "(?: (?:is|of|at|was|about|around|only|just|=|:))*";

/** "luck 3", "luck of 3" or "3 luck". A number between two cues belongs to the one before it. */
export function numberBy(cue: string): Listener {
  const listener = lazy(() =>
    number(
      new RegExp(`(?<!(?:^| )(?:with|at|and|have|,) [+-]?\\d+ )\\b(?:${cue})${LINK} ([+-]?\\d+)\\b(?! turns)`),
      new RegExp(`(?<![\\d/])([+-]?\\d+) (?:${cue})\\b`),
      new RegExp(`\\b(?:${cue})${LINK} ([+-]?\\d+)\\b`),
    ),
  );
  // The cue alone is far quicker to compile and to look for.
  const alone = lazy(() => new RegExp(cue));
  return (heard) => (/\d/.test(heard.rest) && alone().test(heard.rest) ? listener()(heard) : undefined);
}

/** The first of these values whose pattern is in the question. */
export const oneOf =
  (words: Readonly<Record<string, Condition>>): Listener =>
  (heard) => {
    for (const word in words) if (holds(words[word] as Condition, heard)) return word;
    return undefined;
  };

/** All of them, as a comma list. */
export const allOf =
  (words: Readonly<Record<string, Condition>>): Listener =>
  (heard) =>
    Object.keys(words)
      .filter((word) => holds(words[word] as Condition, heard))
      .join(",") || undefined;

export const firstOf =
  (...listeners: Listener[]): Listener =>
  (heard) => {
    for (const listen of listeners) {
      const value = listen(heard);
      if (value !== undefined) return value;
    }
    return undefined;
  };

export const nothing: Listener = () => undefined;
export const monsterName: Listener = ({ monsters }) => monsters[0]?.row.name;
export const plus: Listener = number(
  /(?<!\b(?:luck|ac|record|alignment)(?: is| of| at| :)?)(?:^| )([+-]\d+)(?! luck| ac\b)/,
);

export const beatitudeBefore = (noun: string): Listener => {
  const pattern = lazy(() => new RegExp(`\\b(blessed|uncursed|cursed) (?:\\S+ ){0,2}?(?:${noun})`));
  const overruled = /\b(?:un)?(?:blessed|cursed)(?= (?:\S+ ){0,2}?(?:blessed|uncursed|cursed))/g;
  return ({ text }) => (/blessed|cursed/.test(text) ? pattern().exec(text.replace(overruled, ""))?.[1] : undefined);
};

/** The blessing that belongs to no name but one of these, as the scroll's does in "read a blessed one on my cursed boots". */
export const looseBeatitude =
  (isOwn: (name: string) => boolean = () => false): Listener =>
  ({ tokens, denied }) =>
    tokens.find(({ typed }, i) => {
      if (!/^(blessed|uncursed|cursed)$/.test(typed) || denied.split(" ").includes(typed)) return false;
      const noun = tokens.slice(i + 1).find((token) => token.kind || !ADJECTIVE.test(token.typed));
      return !noun?.kind || isOwn(noun.text);
    })?.typed;

/** Somebody else does it: "will a purple worm eat me", "my horse won't eat". */
export const isDoneByAnother = (verb: string): RegExp =>
  new RegExp(
    `(?:<monster>|\\bpets?|\\bcats?|\\bmonsters?) (?:(?:try|tries|tried|want|wants|to|can|will|just|ever|keeps?) )*(?:${verb}) (?!it\\b)(?:me|you|an?|the|my|<)|\\bmy (?:pet )?<monster> (?:won'?t|refuses to) (?:${verb})`,
  );

export const denies =
  (pattern: RegExp): Condition =>
  ({ denied }) =>
    pattern.test(denied);

export const not =
  (condition: Condition): Condition =>
  (heard) =>
    !holds(condition, heard);

export const either =
  (...conditions: Condition[]): Condition =>
  (heard) =>
    conditions.some((condition) => holds(condition, heard));

export const when =
  (condition: Condition, listener: Listener): Listener =>
  (heard) =>
    holds(condition, heard) ? listener(heard) : undefined;

/** "Poison resistant", "immune to fire and poison". */
export const resisting = (harm: string): RegExp =>
  new RegExp(
    `\\b(?:${harm})(?: and \\w+)?[ -]?(?:res|immun)|\\b(?:resist\\w*|immun\\w+) (?:to |against )?(?:\\w+ and )?(?:${harm})`,
  );
