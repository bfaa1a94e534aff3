// What a card says beside its answer: what it took for granted, and the one change that would help most.
import { present } from "../lists.ts";
import type { Chance } from "../odds/chance.ts";
import { listed } from "../words.ts";

type Maybe<T> = T | false | "" | 0 | undefined;

/** "Assuming this and that.", of the terms that apply. */
export function assuming(terms: readonly Maybe<string>[]): string | undefined {
  const taken = present(terms);
  return taken.length ? `Assuming ${listed(taken)}.` : undefined;
}

export type Change<Question> = readonly [label: string, change: Partial<Question>];

export interface Advice<Question, Worth> {
  readonly label: string;
  readonly changed: Question;
  readonly worth: Worth;
}

/** The change that is worth most, and the first among equals, if it is worth more than `least`. */
export function bestChange<Question, Worth extends number | Chance>(
  question: Question,
  changes: readonly Maybe<Change<NoInfer<Question>>>[],
  worthOf: (changed: Question) => Worth,
  least = Number.NEGATIVE_INFINITY,
): Advice<Question, Worth> | undefined {
  let best: Advice<Question, Worth> | undefined;
  let toBeat = least;
  for (const [label, change] of present(changes)) {
    const changed = { ...question, ...change };
    const worth = worthOf(changed);
    const score = typeof worth === "number" ? worth : worth.toNumber();
    if (score > toBeat) [best, toBeat] = [{ label, changed, worth }, score];
  }
  return best;
}
