import { distance } from "fastest-levenshtein";
import { groupBy, lazy, unique } from "../lists.ts";
import { keyOf, singulars, wordsOf } from "./spelling.ts";

export interface Name<T> {
  readonly name: string;
  readonly value: T;
  /** Other names. One alias may belong to several entries, which makes it ambiguous. Asked for only after a miss. */
  readonly aliases?: () => readonly string[];
  /** Found only when written whole, and never in place of a primary entry's name. */
  readonly secondary?: boolean;
}

interface Spelling<T> {
  readonly entry: Name<T>;
  readonly words: readonly string[];
  readonly key: string;
  readonly isAlias: boolean;
}

const entriesOf = <T>(spellings: readonly Spelling<T>[]): Name<T>[] => unique(spellings.map(({ entry }) => entry));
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

/** A set of names, searched in steps from the surest match to the loosest. */
export class Lexicon<T> {
  constructor(readonly entries: readonly Name<T>[]) {}

  private readonly byName = lazy(() => groupBy(this.entries, ({ name }) => name.toLowerCase()));

  private readonly spellings = lazy(() =>
    this.entries.flatMap((entry) =>
      [entry.name, ...(entry.aliases?.() ?? [])].map((text, i): Spelling<T> => {
        const words = wordsOf(text);
        // A bare symbol, such as "?" for scrolls, has no words and stands for itself.
        return { entry, words, key: words.join("") || text, isAlias: i > 0 || Boolean(entry.secondary) };
      }),
    ),
  );

  private readonly byKey = lazy(() => groupBy(this.spellings(), ({ key }) => key));

  /** The entries of which this is the name itself. */
  exactly(text: string): Name<T>[] {
    return this.byName().get(text.toLowerCase()) ?? [];
  }

  /** By a name or an alias, as words. A name beats an alias, and both beat a plural. */
  byWords(words: readonly string[]): Name<T>[] {
    for (const form of [words, ...singulars(words)]) {
      const found = this.byKey().get(form.join(""));
      if (!found) continue;
      const names = found.filter(({ isAlias }) => !isAlias);
      return entriesOf(names.length ? names : found);
    }
    return [];
  }

  known(text: string): Name<T>[] {
    const exact = this.exactly(text);
    const words = wordsOf(text);
    return exact.length ? exact : this.byWords(words.length ? words : [text]);
  }

  /** By some of the words of a name ("unicorn"), or else by how it begins ("valk"). */
  partial(text: string): Name<T>[] {
    const typed = wordsOf(text);
    const key = typed.join("");
    if (key.length < 3) return [];
    const names = this.spellings().filter(({ isAlias }) => !isAlias);
    for (const form of [typed, ...singulars(typed)]) {
      const joined = form.join("");
      const found = names.filter(({ words }) => words.includes(joined) || form.every((word) => words.includes(word)));
      if (found.length) return entriesOf(found);
    }
    return entriesOf(names.filter((name) => name.key.startsWith(key)));
  }

  /** The closest names, if any is within a typo. */
  near(text: string): Name<T>[] {
    const typed = keyOf(text);
    let fewest = Number.POSITIVE_INFINITY;
    let closest: Spelling<T>[] = [];
    for (const spelling of this.spellings()) {
      // An abbreviation that is one letter off is another abbreviation.
      const count = spelling.isAlias && spelling.key.length < 6 ? undefined : slips(typed, spelling.key);
      if (count === undefined || count > fewest) continue;
      if (count < fewest) [fewest, closest] = [count, []];
      closest.push(spelling);
    }
    return entriesOf(closest);
  }

  /** Names for autocomplete: what the text already means, then names that begin with it, then ones that hold it. */
  suggest(text: string, most = 25): string[] {
    const typed = wordsOf(text);
    const key = typed.join("");
    if (!key) return this.entries.slice(0, most).map(({ name }) => name);
    const rank = ({ key: own, words, isAlias }: Spelling<T>): number => {
      if (own.startsWith(key)) return isAlias ? 2 : 0;
      if (isAlias) return -1;
      if (typed.every((part) => words.some((word) => word.startsWith(part)))) return 1;
      return own.includes(key) ? 3 : -1;
    };
    const ranks: Spelling<T>[][] = [[], [], [], []];
    for (const spelling of this.spellings()) ranks[rank(spelling)]?.push(spelling);
    const ranked = ranks.flatMap((group) => group.sort((a, b) => a.key.length - b.key.length).slice(0, most));
    const found = unique([...this.known(text), ...entriesOf(ranked)]);
    return (found.length ? found : this.near(text)).slice(0, most).map(({ name }) => name);
  }
}
