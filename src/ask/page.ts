// Questions on the subject of an `info` card, each of which asks for one of its facts.
import type { Asked } from "./listen.ts";
import { holds, oneOf } from "./listen.ts";

/** A figure, or a word such as "chance", asks for the odds which the card's sibling commands give. */
const WANTS_ODDS = /\d(?![ -]?weapon)|\b(chances?|odds|likely|safe(ly)?|damage|dmg|recharg\w+|charging)\b/;

export interface Page {
  /** How a question names the page's subject. */
  readonly named: RegExp;
  /** The word for it that a topic must be asked with, if no general topic is to answer for it. */
  readonly owns?: string;
  readonly examples: readonly string[];
  /** How a question asks for each value of the `about` option. The first that fits is taken. */
  readonly points: Readonly<Record<string, RegExp>>;
}

export function askedOfPage({ named, owns, examples, points }: Page): Asked {
  const point = oneOf(points);
  return {
    examples,
    owns,
    needs: [named],
    hears: { about: point },
    form: (heard, messages) =>
      holds(named, heard) && !WANTS_ODDS.test(heard.text) && point(heard) && !messages.quoted(heard.original).length
        ? {}
        : undefined,
  };
}
