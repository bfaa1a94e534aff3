// Finds what a question states that its answer would not use.

import { lazy } from "../lists.ts";
import type { Verdict } from "./listen.ts";
import type { Mentions } from "./mentions.ts";
import { ADJECTIVE } from "./mentions.ts";
import type { Token } from "./scanner.ts";
import { wordsIn } from "./terms.ts";

export interface Account extends Pick<Verdict, "ignores" | "ignoresToken" | "roles"> {
  /** The values of the options that were heard. */
  readonly given: readonly (string | number | boolean)[];
  /** The terms that the command's examples use. */
  readonly vocabulary: ReadonlySet<string>;
  /** Whether a word is one of the game's, and not small talk. */
  readonly matters: (term: string) => boolean;
}

/** Words that topics use too, but that state nothing alone. */
export const harmless = lazy(() =>
  wordsIn(`up down out off over on from each every other another same own without not time turn next first last second long good bad
  best better safe dangerous risk work use make take give get go keep try need know tell find much many more how what when why which where chance way
  effect happen mean game play normal right wrong help sure worth back before after while maximum new old item monster character hero
  fear worry doable about again against already apart away being big can come does end enough extra fail fast full gain generate half high hold hurt into left
  let limit live lose low lower miss odds raise rise save say see show small soon standing start step stop swap that the through too two type very
  who will win word yourself often usually appear most known past`),
);

/** Each changes an answer, so an example that has it does not excuse it: a listener must have heard it. */
const states = lazy(() => wordsIn("blessed cursed lawful chaotic"));
/** The same goes for these, where they are said of the hero or the altar and not asked about. */
const CONDITION = /^(confused|stunned|blind|hallucinating|polymorphed|crowned|converted|cracked)$/;
const STATING = /^(while|when|am|i'?m|i|is|already)$/;
const CLAUSE_END = /^([,;.?!]|and|but|so|because|though)$/;

const ASKING = /^(will|would|can|could|does|do|should|what|what'?s|how|chances?|odds)$/;
const CIRCUMSTANCE = /^(if|while|when|with|without|after|as|since|from|in|on|at|under|an?|i'?m|am)$/;

/** Whether these words begin a question and bring in no circumstance, as in "will my god heal me". */
const onlyAsks = (start: readonly Token[]): boolean =>
  ASKING.test(start[0]?.typed ?? "") && !start.some(({ typed }) => CIRCUMSTANCE.test(typed));

/** The clauses that hold a name, a number or a word of the game which nothing took. */
export function leftOver(
  { tokens }: Mentions,
  { given, vocabulary, matters, ignores, ignoresToken, roles = [] }: Account,
): string[] {
  const values = given.map(String).join(" ");
  const numbers = new Set(values.match(/\d+/g));
  const stated = wordsIn(values.replaceAll(",", " "));
  const excused = lazy(() => wordsIn(ignores));
  const isUsed = (term: string): boolean =>
    (vocabulary.has(term) && !states().includes(term)) ||
    stated.includes(term) ||
    harmless().includes(term) ||
    excused().includes(term);
  const isLeft = (token: Token, i: number, clause: readonly Token[]): boolean => {
    const { kind, text, typed } = token;
    const owner = ADJECTIVE.test(typed) ? clause.slice(i).find((next) => !ADJECTIVE.test(next.typed)) : token;
    const before = clause[i - 1]?.typed ?? "";
    if (ignoresToken?.(token, before) || (owner && ignoresToken?.(owner, before))) return false;
    const isWondered = onlyAsks(clause.slice(0, i));
    if (/^[+-]?\d+/.test(text)) {
      const isOutcome = clause[i + 1]?.text === "%" || (isWondered && /^(of|getting|reaching)$/.test(before));
      return text !== "1" && !isOutcome && !numbers.has(text.replace(/\D/g, ""));
    }
    if (CONDITION.test(typed) && STATING.test(before))
      return !wordsIn(typed).every((term) => stated.includes(term) || excused().includes(term));
    if (kind === "role" || kind === "race") return roles.includes(text);
    if (/^\W$/.test(text) || (isWondered && !kind && !/(ed|ing|blind)$/.test(typed))) return false;
    return wordsIn(text).some((term) => (kind !== undefined || matters(term)) && !isUsed(term));
  };
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (CLAUSE_END.test(token.typed)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.some(isLeft)).map((clause) => around(clause, isLeft));
}

const MOST_WORDS = 7;

/** A long clause is cut down to the words near what is left over. */
function around(
  clause: readonly Token[],
  isLeft: (token: Token, i: number, clause: readonly Token[]) => boolean,
): string {
  const [start, end] =
    clause.length > MOST_WORDS ? [clause.findIndex(isLeft) - 2, clause.findLastIndex(isLeft) + 2] : [0, MOST_WORDS];
  return clause
    .slice(Math.max(0, start), end)
    .map(({ typed }) => typed)
    .join(" ");
}
