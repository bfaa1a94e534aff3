// The kinds of option that commands are declared with.

import type { Game } from "../games/games.ts";
import { at, lazy, unique } from "../lists.ts";
import { Lexicon } from "../names/lexicon.ts";
import { match, type Search } from "../names/match.ts";
import type { Part } from "../names/parts.ts";
import { Refusal } from "../refusal.ts";
import { grouped, listed, oneLine } from "../words.ts";
import { Option, type Scope } from "./option.ts";

const same = <T>(value: T): T => value;

const GROUPED = String.raw`\d{1,3}(?:[,_ '’]\d{3})+|[1-9]\d{0,2}(?:\.\d{3})+`;
const INTEGER = new RegExp(
  String.raw`^([+-]?) ?\$? ?(?:(\d+(?:\.\d{1,3})?) ?k|(${GROUPED}|\d+)(?:\.0)?) ?(?:%|\$|turns?|zm|zorkmids?|gold|hp)?\.?$`,
  "i",
);

/** Reads "+2", "1,200", "1.2k", "−3", "$80" and "800 turns". Anything else is left to be refused. */
function tidyInteger(text: string): unknown {
  if (/^-?\d{1,9}$/.test(text)) return Number(text) + 0;
  const [, sign, thousands, digits] = INTEGER.exec(oneLine(text.normalize("NFKC")).replace(/^[−–—]/, "-")) ?? [];
  const size = thousands ? Math.round(1000 * Number(thousands)) : digits?.replace(/\D/g, "");
  return size === undefined ? text : Number(`${sign}${size}`) + 0;
}

export function integer(description: string, min: number, max: number): Option<number> {
  return new Option({
    description,
    shape: { type: "integer", minimum: min, maximum: max },
    expects: `a whole number from ${grouped(min)} to ${grouped(max)}`,
    tidy: tidyInteger,
    resolve: Number,
    show: same,
  });
}

export function flag(description: string): Option<boolean> {
  return new Option({
    description,
    shape: { type: "boolean" },
    expects: "true or false",
    tidy: (text) => (/^(true|yes|y|on|1)$/i.test(text) ? true : /^(false|no|n|off|0)$/i.test(text) ? false : text),
    resolve: Boolean,
    show: same,
  });
}

export function text(description: string, most: number): Option<string> {
  return new Option({
    description,
    shape: { type: "string", maxLength: most },
    expects: `text of 1 to ${grouped(most)} characters`,
    tidy: oneLine,
    resolve: String,
    show: same,
    prose: true,
  });
}

/** Its value only names the file. The front end opens it, if that front end may. */
export const file = (description: string): Option<string> =>
  new Option({ ...text(description, 1000).spec, isFile: true });

export type Aliases<Word extends string> = Readonly<Partial<Record<Word, readonly string[]>>>;

function wordList<Word extends string>(words: readonly Word[], aliases?: Aliases<Word>): Lexicon<Word> {
  const aliasesOf = (name: string): readonly string[] => aliases?.[name as Word] ?? [];
  return new Lexicon(words.map((word) => ({ name: word, value: word, aliases: aliasesOf })));
}

function find<T>(typed: string, search: Omit<Search<T>, "option">, { option, note }: Scope): T {
  const exact = search.lexicon.exactly(typed);
  if (exact.length === 1) return at(exact, 0).value;
  const found = match(typed, { ...search, option });
  note(found.note);
  return found.value;
}

export function choice<const Word extends string>(
  description: string,
  words: readonly Word[],
  aliases?: Aliases<NoInfer<Word>>,
): Option<Word> {
  const expected = listed(words, "or");
  const search = lazy(() => ({ lexicon: wordList(words, aliases), expected }));
  return new Option({
    description,
    shape: { type: "string", enum: words },
    expects: expected,
    tidy: (typed, scope) => (!typed || words.includes(typed as Word) ? typed : find(oneLine(typed), search(), scope)),
    resolve: (value) => value as Word,
    show: same,
  });
}

/** The names of one kind of thing, which differ by game. */
export interface Names<T> {
  readonly search: (game: Game, option: string) => Omit<Search<T>, "option">;
  /** Takes some texts as they stand, before any search. */
  readonly literal?: (typed: string, game: Game) => T | undefined;
  readonly show: (value: T) => string;
}

function partsIn<T>(typed: string, { search, literal }: Names<T>, game: Game): readonly Part[] {
  if (literal?.(typed, game)) return [];
  const { lexicon, read } = search(game, "");
  return !read || lexicon.exactly(typed).length ? [] : read(typed).parts;
}

const LONGEST_NAME = 200;
const LONGEST_LIST = 1000;

export function named<T>(description: string, names: Names<T>): Option<T> {
  const { search, literal, show } = names;
  return new Option({
    description,
    shape: { type: "string", maxLength: LONGEST_NAME },
    expects: `a name of at most ${LONGEST_NAME} characters`,
    partsOf: (value, game) => partsIn(oneLine(String(value)).slice(0, LONGEST_NAME), names, game),
    tidy: oneLine,
    resolve: (value, scope) =>
      literal?.(String(value), scope.game) ?? find(String(value), search(scope.game, scope.option), scope),
    show,
    suggest: (typed, game) => search(game, "").lexicon.suggest(typed),
  });
}

const SEPARATOR = /\s*(?:[,;&|]|\+(?!\d))\s*|\s+and\s+/i;
const MOST_IN_LIST = 100;

/** The members of a list. Without commas, "blind hallucinating" is still two words. */
function members<T>(typed: string, lexicon: Lexicon<T>): string[] {
  if (/^(none|no|nothing|-)$/i.test(typed)) return [];
  if (lexicon.exactly(typed).length) return [typed];
  const found: string[] = [];
  for (const part of typed.split(SEPARATOR)) {
    const words = part.split(" ");
    const isSeveral =
      words.length > 1 && !lexicon.known(part).length && words.every((word) => lexicon.known(word).length);
    found.push(...(isSeveral ? words : [part]));
  }
  return found.filter((part) => part && part.toLowerCase() !== "none");
}

/** Completes the last member of a list and keeps the others. */
function suggestLast<T>(typed: string, lexicon: Lexicon<T>): string[] {
  const earlier = typed.split(",").map((part) => part.trim());
  const last = earlier.pop() ?? "";
  const fresh = lexicon.suggest(last).filter((name) => !earlier.includes(name));
  return fresh.map((name) => [...earlier, name].join(","));
}

/** A comma list of names, or "none". */
export function namedList<T>(description: string, names: Names<T>): Option<readonly T[]> {
  const { search, literal, show } = names;
  const resolve = (value: unknown, scope: Scope): T[] => {
    const { option } = scope;
    const where = search(scope.game, option);
    const parts = members(String(value), where.lexicon);
    if (parts.length > MOST_IN_LIST) throw new Refusal(`${option} takes at most ${MOST_IN_LIST} names.`);
    try {
      return unique(parts.map((part) => literal?.(part, scope.game) ?? find(part, where, scope)));
    } catch (error) {
      // A menu of candidates would replace the whole list.
      throw error instanceof Refusal && parts.length > 1 ? new Refusal(error.message, { options: [option] }) : error;
    }
  };
  return new Option<readonly T[]>({
    description,
    shape: { type: "string", maxLength: LONGEST_LIST },
    expects: `a comma list of at most ${grouped(LONGEST_LIST)} characters`,
    partsOf: (value, game) => {
      const { lexicon, read } = search(game, "");
      const typed = read ? members(oneLine(String(value)).slice(0, LONGEST_LIST), lexicon) : [];
      return typed.slice(0, MOST_IN_LIST).flatMap((each) => partsIn(each, names, game));
    },
    tidy: oneLine,
    resolve,
    show: (values) => values.map(show).join(",") || "none",
    suggest: (typed, game) => suggestLast(typed, search(game, "").lexicon),
  });
}

/** The `status` option: a set of words from a fixed list. */
export function statusOf<const Word extends string>(
  words: readonly Word[],
  aliases?: Aliases<NoInfer<Word>>,
): Option<ReadonlySet<Word>, true> {
  const all = words.join(", ");
  const search = lazy(() => ({ lexicon: wordList(words, aliases), expected: `one of ${all}` }));
  const whole = `Any of: ${all}`;
  const description = whole.length <= 100 ? whole : `${whole.slice(0, whole.lastIndexOf(",", 96))}...`;
  const { spec } = namedList(description, { search, show: same });
  return new Option<ReadonlySet<Word>>({
    ...spec,
    expects: `none, or a comma list of ${all}`,
    resolve: (value, scope) => new Set(spec.resolve(value, scope)),
    partsOf: undefined,
    joinsTyped: true,
    show: (set) => spec.show([...set]),
    phrase: (value) => (value === "none" ? "" : String(value).replaceAll(",", ", ")),
  }).default("none");
}
