import { distance } from "fastest-levenshtein";
import { unique } from "../lists.ts";
import { numbered, placesOf, textOf } from "../tables/strings.ts";
import { keyOf, keysOf, singulars, wordsOf } from "./spelling.ts";

export interface Name<T> {
  readonly name: string;
  readonly value: T;
  /** Other names. One alias may belong to several entries, which makes it ambiguous. Asked for only after a miss. */
  readonly aliases?: (name: string) => readonly string[];
  /** Found only when written whole, and never in place of a primary entry's name. */
  readonly secondary?: boolean;
}

/** Every way to spell every entry, side by side: each entry's name, then its aliases. */
interface Spellings<T> {
  /** By their numbers. */
  readonly keys: readonly number[];
  readonly owners: readonly Name<T>[];
}

function spellingsOf<T>(entries: readonly Name<T>[]): Spellings<T> {
  const keys: number[] = [];
  const owners: Name<T>[] = [];
  const add = (text: string, owner: Name<T>): void => {
    // A bare symbol, such as "?" for scrolls, has no words and stands for itself.
    keys.push(numbered(keyOf(text) || text));
    owners.push(owner);
  };
  for (const entry of entries) {
    add(entry.name, entry);
    for (const alias of entry.aliases?.(entry.name) ?? []) add(alias, entry);
  }
  // A copy has no spare room at its end.
  return { keys: keys.slice(), owners: owners.slice() };
}

const digitsOf = (key: string): string => key.replace(/\D/g, "");
const lettersOf = (key: string): string => [...key].sort().join("");

/** Short words get no slack, or every one would be a typo of another. */
const slipsAllowed = (length: number): number => (length < 4 ? 0 : length < 9 ? 1 : length < 16 ? 2 : 3);

/** The number of slips between two keys, if it is few enough for a typo. Two swapped letters are one slip. */
export function slips(typed: string, key: string): number | undefined {
  const allowed = slipsAllowed(typed.length);
  if (Math.abs(typed.length - key.length) > allowed) return undefined;
  const edits = distance(typed, key);
  const count = edits === 2 && lettersOf(typed) === lettersOf(key) ? 1 : edits;
  return count <= allowed && digitsOf(typed) === digitsOf(key) ? count : undefined;
}

/** A set of names, searched in steps from the surest match to the loosest. Each index is built when a step needs it. */
export class Lexicon<T> {
  private names?: readonly number[];
  private spellings?: Spellings<T>;

  constructor(readonly entries: readonly Name<T>[]) {}

  private spelled(): Spellings<T> {
    this.spellings ??= spellingsOf(this.entries);
    return this.spellings;
  }

  private isAlias(place: number): boolean {
    const { owners } = this.spelled();
    return (place > 0 && owners[place] === owners[place - 1]) || owners[place]?.secondary === true;
  }

  private ownersAt(places: readonly number[]): Name<T>[] {
    const { owners } = this.spelled();
    const found = places.map((place) => owners[place] as Name<T>);
    return found.length > 1 ? unique(found) : found;
  }

  /** The primary entries whose own name passes a test. */
  private where(test: (key: string, name: string) => boolean): Name<T>[] {
    const { keys, owners } = this.spelled();
    return owners.filter(({ name }, place) => !this.isAlias(place) && test(textOf(keys[place] as number), name));
  }

  /** The entries of which this is the name itself. */
  exactly(text: string): Name<T>[] {
    this.names ??= this.entries.map(({ name }) => numbered(name.toLowerCase()));
    return placesOf(text.toLowerCase(), this.names).map((place) => this.entries[place] as Name<T>);
  }

  /** By a name or an alias, however it is spelled. A name beats an alias, and both beat a plural. */
  known(text: string): Name<T>[] {
    const exact = this.exactly(text);
    if (exact.length) return exact;
    const { keys } = this.spelled();
    for (const key of keysOf(text)) {
      const places = placesOf(key, keys);
      if (!places.length) continue;
      const names = places.filter((place) => !this.isAlias(place));
      return this.ownersAt(names.length ? names : places);
    }
    return exact;
  }

  /** By some of the words of a name ("unicorn"), or else by how it begins ("valk"). */
  partial(text: string): Name<T>[] {
    const typed = wordsOf(text);
    const beginning = typed.join("");
    if (beginning.length < 3) return [];
    for (const form of [typed, ...singulars(typed)]) {
      const joined = form.join("");
      const holds = (whole: string | string[]): boolean =>
        whole.includes(joined) || form.every((word) => whole.includes(word));
      const found = this.where((key, name) => holds(key) && holds(wordsOf(name)));
      if (found.length) return found;
    }
    return this.where((key) => key.startsWith(beginning));
  }

  /** The closest names, if any is within a typo. */
  near(text: string): Name<T>[] {
    const typed = keyOf(text);
    const { keys } = this.spelled();
    let fewest = Number.POSITIVE_INFINITY;
    let closest: number[] = [];
    for (let place = 0; place < keys.length; place++) {
      const key = textOf(keys[place] as number);
      const count = slips(typed, key);
      // An abbreviation that is one letter off is another abbreviation.
      if (count === undefined || count > fewest || (key.length < 6 && this.isAlias(place))) continue;
      if (count < fewest) [fewest, closest] = [count, []];
      closest.push(place);
    }
    return this.ownersAt(closest);
  }

  /** By some of the words of a name, each within a typo ("dragn"), shortest first. Too loose to take without asking. */
  resembling(text: string): Name<T>[] {
    const typed = wordsOf(text);
    if (typed.join("").length < 4) return [];
    const fits = (words: readonly string[]): boolean =>
      typed.every((part) => words.some((word) => slips(part, word) !== undefined));
    return this.where((_, name) => fits(wordsOf(name))).sort((a, b) => a.name.length - b.name.length);
  }

  /** Names for autocomplete: what the text already means, then names that begin with it, then ones that hold it. */
  suggest(text: string, most = 25): string[] {
    const typed = wordsOf(text);
    const key = typed.join("");
    if (!key) return this.entries.slice(0, most).map(({ name }) => name);
    const { keys, owners } = this.spelled();
    const keyAt = (place: number): string => textOf(keys[place] as number);
    const beginsWords = (words: readonly string[]): boolean =>
      typed.every((part) => words.some((word) => word.startsWith(part)));
    const rank = (own: string, place: number): number => {
      if (own.startsWith(key)) return this.isAlias(place) ? 2 : 0;
      if (this.isAlias(place) || !typed.every((part) => own.includes(part))) return -1;
      return beginsWords(wordsOf(owners[place]?.name ?? "")) ? 1 : own.includes(key) ? 3 : -1;
    };
    const ranks: number[][] = [[], [], [], []];
    for (let place = 0; place < keys.length; place++) {
      const group = rank(keyAt(place), place);
      if (group >= 0) ranks[group]?.push(place);
    }
    const ranked = ranks.flatMap((group) => group.sort((a, b) => keyAt(a).length - keyAt(b).length).slice(0, most));
    let found = unique([...this.known(text), ...this.ownersAt(ranked)]);
    if (!found.length) found = this.near(text);
    if (!found.length) found = this.resembling(text);
    return found.slice(0, most).map(({ name }) => name);
  }
}
