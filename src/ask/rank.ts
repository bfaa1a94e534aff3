// Ranks what could answer a question by its likeness to their example questions. No target has a weight of its own.
import { at, unique } from "../lists.ts";
import { Examples, type ExampleTable } from "./examples.ts";
import type { Fit, Likeness, Piece, Weighed } from "./likeness.ts";
import { likenessOf, logOddsOf, weigh } from "./likeness.ts";
import { highest } from "./packed.ts";
import { NUMBER } from "./terms.ts";

export interface Ranked<Target> {
  readonly target: Target;
  readonly likeness: Likeness;
  /** The log odds that it answers the question. */
  readonly score: number;
}

export const queryOf = (terms: readonly string[]): Piece[] => unique(terms).map((term) => ({ terms: [term] }));

const SHORTLIST = 20;

/** All figures are one term, so a tie on one says nothing. */
const isFigure = ({ words }: Weighed): boolean => words.some(({ term }) => term === NUMBER);

export const NO_FIT: Fit = { gated: 0, heard: 0, says: undefined };

export class Index<Target> {
  readonly known: Examples;
  /** How much of the question in hand each target's examples have. */
  private readonly rough: Float64Array;

  /** The targets are in the table's order. The first `always` of them need not make the shortlist. */
  constructor(
    table: ExampleTable,
    private readonly targets: readonly Target[],
    private readonly always = 0,
  ) {
    this.known = new Examples(table);
    this.rough = new Float64Array(targets.length);
  }

  isAskedWith(target: Target, term: string): boolean {
    return this.known.askers.has(this.known.idOf(term), this.targets.indexOf(target));
  }

  /** Whether one example of the target, or else its answer, has both terms. */
  joins(target: Target, first: string, second: string): boolean {
    const { known } = this;
    const [a, b, number] = [known.idOf(first), known.idOf(second), this.targets.indexOf(target)];
    for (let example = known.firsts[number] as number; example < (known.firsts[number + 1] as number); example++)
      if (known.examples.has(a, example) && known.examples.has(b, example)) return true;
    return known.answerers.has(a, number) && known.answerers.has(b, number);
  }

  private candidates(query: readonly Weighed[]): number[] {
    const rough = this.rough.fill(0);
    const { askers } = this.known;
    const touched: number[] = [];
    const credit = (id: number, weight: number): void => {
      for (let place = askers.start(id), end = askers.start(id + 1); place < end; place++) {
        const target = askers.at(place);
        if (!rough[target]) touched.push(target);
        (rough[target] as number) += weight;
      }
    };
    for (const { words, placeholder } of query) {
      for (const { id, weight } of words) credit(id, weight);
      if (placeholder) credit(placeholder.id, placeholder.weight);
    }
    const shortlist = highest(touched, rough, SHORTLIST);
    // With a few common words, more targets than that can tie for first, and any of them may be the best.
    const top = rough[shortlist[0] ?? 0];
    const hasMoreTied = rough[shortlist.at(-1) ?? 0] === top && query.length > 1 && !query.some(isFigure);
    for (const target of touched)
      if ((target < this.always || (hasMoreTied && rough[target] === top)) && !shortlist.includes(target))
        shortlist.push(target);
    return shortlist;
  }

  /** A target for which `fitOf` gives nothing is ruled out. */
  rank(pieces: readonly Piece[], fitOf: (target: Target) => Fit | undefined = () => NO_FIT): Ranked<Target>[] {
    const query: Weighed[] = [];
    for (const piece of pieces) if (piece.terms.length) query.push(weigh(piece, this.known));
    const ranked: Ranked<Target>[] = [];
    for (const number of this.candidates(query)) {
      const target = at(this.targets, number);
      const fit = fitOf(target);
      if (!fit) continue;
      const likeness = likenessOf(query, number, this.known, fit);
      ranked.push({ target, likeness, score: logOddsOf(likeness) });
    }
    return ranked.sort((a, b) => b.score - a.score);
  }
}

/**
 * The better the first is, the less it needs to lead by, as at the top a rival is only another right answer; and the less
 * of the question it must account for, as the rest is small talk.
 */
const CLEAR = [
  { score: 0.3, lead: 0, share: 0 },
  { score: -0.5, lead: 0.1, share: 0.4 },
  { score: -1.2, lead: 0.2, share: 0.5 },
];
/** Sharing only words as common as "cure", as "how do I cure my wifi" does, is no match. */
const TELLING = 0.7;
const PLAUSIBLE = -3.2;

export const isPlausible = ({ score, likeness }: Ranked<unknown>): boolean =>
  score >= PLAUSIBLE && likeness.inAnswer >= 0.35 && likeness.rarest >= 0.5;

/** Whether the first is good enough, and far enough ahead, to be the answer. */
export function isClear([best, second]: readonly Ranked<unknown>[]): boolean {
  if (!best || (best.likeness.rarest < TELLING && best.likeness.inAnswer < 0.7)) return false;
  const ahead = best.score - (second?.score ?? Number.NEGATIVE_INFINITY);
  return CLEAR.some(
    ({ score, lead, share }) => best.score >= score && ahead >= lead && best.likeness.inAnswer >= share,
  );
}
