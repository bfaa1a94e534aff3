import { at } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import { firstFew, quoted } from "../words.ts";
import type { Lexicon, Name } from "./lexicon.ts";
import type { Described, Part } from "./parts.ts";

export interface Search<T> {
  /** The option that holds the name. */
  readonly option: string;
  readonly lexicon: Lexicon<T>;
  /** Finishes the sentence `"xyzzy" is not ...`. */
  readonly expected: string;
  /** Finds the name in a text that says more, as a pasted one does. */
  readonly read?: (text: string) => Described;
  /** The forms of that name to try, surest first. */
  readonly rephrase?: (text: string) => readonly string[];
  /** Explains a name that is real but does not belong here, so that it is not taken for a typo. */
  readonly foreign?: (text: string) => Refusal | undefined;
}

export interface Match<T> extends Pick<Name<T>, "name" | "value"> {
  /** What was said around the name. */
  readonly parts?: readonly Part[];
  /** Set when the match was a guess that the player should see. */
  readonly note?: string;
}

function firstHit<T>(texts: readonly string[], find: (text: string) => Name<T>[]): Name<T>[] | undefined {
  for (const text of texts) {
    const found = find(text);
    if (found.length) return found;
  }
  return undefined;
}

/** A search that reads pasted text is of a table, too long for `expected` to list, so the nearest names are offered. */
function unknown<T>(text: string, name: string, { option, lexicon, expected, read }: Search<T>): Refusal {
  const choices = read ? lexicon.resembling(name).map((entry) => entry.name) : [];
  const nearest = choices.length ? `; the nearest ${choices.length > 1 ? "are" : "is"} ${firstFew(choices, 6)}` : "";
  return new Refusal(`${option}: ${quoted(text)} is not ${expected}${nearest}.`, { options: [option], choices });
}

/** The one matcher for every name that a player types. It refuses rather than settle for something distant. */
export function match<T>(text: string, search: Search<T>): Match<T> {
  const { option, lexicon, read, rephrase, foreign } = search;
  const exact = lexicon.exactly(text);
  if (exact.length === 1) return at(exact, 0);
  const { name, parts } = read?.(text) ?? { name: text };
  const forms = rephrase?.(name) ?? [name];
  const known = firstHit(forms, (form) => lexicon.known(form));
  let found = known ?? firstHit(forms, (form) => lexicon.partial(form));
  for (const form of found ? [] : forms) {
    const refusal = foreign?.(form);
    if (refusal) throw refusal;
  }
  found ??= firstHit(forms, (form) => lexicon.near(form));
  if (!found) throw unknown(text, name, search);
  if (found.length > 1) {
    const choices = found.map((each) => each.name);
    throw new Refusal(`${option}: ${quoted(text)} could be ${firstFew(choices, 12)}.`, { options: [option], choices });
  }
  const entry = at(found, 0);
  const note = known ? undefined : `Took ${quoted(name)} for ${entry.name}.`;
  return { name: entry.name, value: entry.value, parts, note };
}
