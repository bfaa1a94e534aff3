// Small listeners, from which commands and options say how to find their values in a question.
import type { Mentions } from "./mentions.ts";

export type Listener = (heard: Mentions) => string | number | boolean | undefined;

/** Holds if the pattern is in the question, with its names left in or replaced by their kinds. */
export type Condition = RegExp | ((heard: Mentions) => unknown);

export const holds = (condition: Condition, heard: Mentions): boolean =>
  condition instanceof RegExp ? condition.test(heard.rest) || condition.test(heard.text) : Boolean(condition(heard));

/** How a command is recognized in a question. */
export interface Asked {
  /** Each cue is a weight and conditions that must all hold. 3 is enough to answer; the heaviest cue wins. */
  readonly cues: readonly (readonly [weight: number, ...conditions: Condition[]])[];
  /** For options whose own listener is missing or does not suit this command. */
  readonly hears?: Readonly<Record<string, Listener>>;
}

/** The first group of the first pattern that matches, as a number. */
export const number =
  (...patterns: RegExp[]): Listener =>
  ({ rest }) => {
    const digits = patterns.map((pattern) => pattern.exec(rest)?.[1]).find((found) => found !== undefined);
    return digits === undefined ? undefined : Number(digits);
  };

const LINK = "(?: (?:is|of|at|was|about|around|only|just|=|:))*";

/** "luck 3", "luck of 3" or "3 luck". A number between two cues belongs to the one before it. */
export const numberBy = (cue: string): Listener =>
  number(
    new RegExp(`(?<!(?:^| )(?:with|at|and|have|,) [+-]?\\d+ )\\b(?:${cue})${LINK} ([+-]?\\d+)\\b(?! turns)`),
    new RegExp(`(?<![\\d/])([+-]?\\d+) (?:${cue})\\b`),
    new RegExp(`\\b(?:${cue})${LINK} ([+-]?\\d+)\\b`),
  );

const matching = (words: Readonly<Record<string, RegExp>>, heard: Mentions): string[] =>
  Object.entries(words)
    .filter(([, pattern]) => holds(pattern, heard))
    .map(([word]) => word);

/** The first of these values whose pattern is in the question. */
export const oneOf =
  (words: Readonly<Record<string, RegExp>>): Listener =>
  (heard) =>
    matching(words, heard)[0];

/** All of them, as a comma list. */
export const allOf =
  (words: Readonly<Record<string, RegExp>>): Listener =>
  (heard) =>
    matching(words, heard).join(",") || undefined;

export const firstOf =
  (...listeners: Listener[]): Listener =>
  (heard) =>
    listeners.map((listen) => listen(heard)).find((value) => value !== undefined);

export const nothing: Listener = () => undefined;
export const monsterName: Listener = ({ monsters }) => monsters[0]?.name;
export const plus: Listener = number(/(?:^| )([+-]\d+)(?! luck)/);

export const beatitudeBefore = (noun: string): Listener => {
  const pattern = new RegExp(`\\b(blessed|uncursed|cursed) (?:\\S+ ){0,2}?(?:${noun})`);
  return ({ text }) =>
    pattern.exec(text.replace(/\b(?:un)?(?:blessed|cursed)(?= (?:\S+ ){0,2}?(?:blessed|uncursed|cursed))/g, ""))?.[1];
};

/** Nothing is asked but "what is" and one name. */
export const onlyName = (kind: string): RegExp =>
  new RegExp(
    `^(?:(?:what|whats|what's|who|who's|is|are|does|do|tell|me|about|show|look|up|lookup|info|on|for|stats|describe|explain|exactly|an?|the|of|good|any|please|pls|<${kind}>|[^\\w<]+) ?)+$`,
  );

/** The name is what the question is about, as in "do trolls regenerate" or "how good is a mattock". */
export const subjectIs = (kind: string): RegExp =>
  new RegExp(
    `^(?:(?:how|what|which)(?: [a-z]+){0,3} )?(?:is|are|do|does|can|will|would) (?:an? |the )?<${kind}>(?!.* (?:on|from|found|located)\\W*$)`,
  );
