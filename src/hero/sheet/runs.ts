import type { Lexicon } from "../../names/lexicon.ts";

export interface Run {
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

const LONGEST_NAME = 7;
const MOST_WORDS = 20;

/** Each stretch of whole words that could be a name, the longest first. */
export function* runsIn(text: string): Generator<Run> {
  const words = text.split(" ").slice(0, MOST_WORDS);
  const part = (from: number, to?: number): string => words.slice(from, to).join(" ");
  for (let size = Math.min(LONGEST_NAME, words.length); size > 0; size--)
    for (let start = 0; start + size <= words.length; start++)
      yield { before: part(0, start), text: part(start, start + size), after: part(start + size) };
}

/** The longest name in a text. The game wrote it, so no typo is allowed for. */
export function longestRun<T>(text: string, lexicon: Lexicon<T>): { readonly value: T } | undefined {
  for (const run of runsIn(text)) {
    const [found] = lexicon.known(run.text);
    if (found) return found;
  }
  return undefined;
}
