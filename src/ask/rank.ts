// Ranks what could answer a question by its likeness to their example questions. No target has a weight of its own.
import { oncePer, unique } from "../lists.ts";
import type { Likeness, Piece, Weighed } from "./likeness.ts";
import { logOddsOf, Profile } from "./likeness.ts";

export interface Document<Target> {
  readonly target: Target;
  /** Each example as its terms. */
  readonly examples: readonly (readonly string[])[];
  /** The terms of the answer itself, which count for less. A command has none, and is always a candidate. */
  readonly body?: readonly string[];
}

export interface Ranked<Target> {
  readonly target: Target;
  readonly likeness: Likeness;
  /** The log odds that it answers the question. */
  readonly score: number;
}

export const queryOf = (terms: readonly string[]): Piece[] => unique(terms).map((term) => ({ terms: [term] }));

const PLACEHOLDER = 3;
/** A word that no example has may be small talk, or the whole point. */
const UNKNOWN = 3.5;
const SHORTLIST = 20;

/** What is known of a target for this very question: the terms of its answer, and how well its options fit. */
export type Fit = Pick<Likeness, "gated" | "heard"> & { readonly says?: ReadonlySet<string> };
const NO_FIT: Fit = { gated: 0, heard: 0 };

export class Index<Target> {
  private readonly byTerm = new Map<string, Document<Target>[]>();
  private readonly profileOf = oncePer(
    ({ examples, body = [] }: Document<Target>) => new Profile(examples, body, (term) => this.weight(term)),
  );

  constructor(private readonly documents: readonly Document<Target>[]) {
    for (const document of documents)
      for (const term of new Set(document.examples.flat())) {
        const users = this.byTerm.get(term);
        if (users) users.push(document);
        else this.byTerm.set(term, [document]);
      }
  }

  has(term: string): boolean {
    return this.byTerm.has(term);
  }

  /** The fewer targets ask with a word, the more it tells. */
  weight(term: string): number {
    if (term.startsWith("<")) return PLACEHOLDER;
    const uses = this.byTerm.get(term)?.length;
    return uses ? Math.log(1 + this.documents.length / (uses + 2)) : UNKNOWN;
  }

  /** A name of several words weighs little more than its rarest. */
  private weigh(piece: Piece): Weighed {
    const weights = piece.terms.map((term) => this.weight(term) / piece.terms.length ** 0.6);
    return {
      ...piece,
      weights,
      weight: weights.reduce((sum, weight) => sum + weight, 0),
    };
  }

  rank(
    pieces: readonly Piece[],
    allowed: (target: Target) => boolean = () => true,
    fitOf?: (target: Target) => Fit | undefined,
  ): Ranked<Target>[] {
    const query = pieces.filter(({ terms }) => terms.length).map((piece) => this.weigh(piece));
    const rough = new Map<Document<Target>, number>();
    const credit = (term: string, weight: number): void => {
      for (const document of this.byTerm.get(term) ?? []) rough.set(document, (rough.get(document) ?? 0) + weight);
    };
    for (const { terms, kind, weights, weight } of query) {
      for (const [i, term] of terms.entries()) credit(term, weights[i] ?? 0);
      if (kind) credit(kind, weight);
    }
    const byShare = [...rough].sort((a, b) => b[1] - a[1]);
    return byShare
      .filter(([{ target, body }], i) => (i < SHORTLIST || !body) && allowed(target))
      .map(([document]) => {
        const { says, ...fit } = fitOf?.(document.target) ?? NO_FIT;
        const likeness = { ...this.profileOf(document).likeness(query, says), ...fit };
        return { target: document.target, likeness, score: logOddsOf(likeness) };
      })
      .sort((a, b) => b.score - a.score);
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
  { score: -2, lead: 0.8, share: 0.6 },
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
