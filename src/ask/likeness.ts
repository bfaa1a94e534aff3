// The ways in which a question can be like one target's examples. Each is a figure of about 0 to 1.
import { unique } from "../lists.ts";

/** One word of a question, or one name. */
export interface Piece {
  readonly terms: readonly string[];
  /** For a name: the placeholder, such as `<monster>`, that any name of its kind fits. */
  readonly kind?: string;
}

export interface Weighed extends Piece {
  readonly weights: readonly number[];
  readonly weight: number;
}

const sum = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);
const pairsOf = (terms: readonly string[]): string[] => terms.slice(1).map((term, i) => `${terms[i]} ${term}`);

export class Profile {
  private readonly examples: readonly { readonly terms: ReadonlySet<string>; readonly size: number }[];
  private readonly asked: ReadonlySet<string>;
  private readonly pairs: ReadonlySet<string>;
  private readonly body: ReadonlySet<string>;

  constructor(
    examples: readonly (readonly string[])[],
    body: readonly string[],
    private readonly weight: (term: string) => number,
  ) {
    this.examples = examples.map((terms) => ({ terms: new Set(terms), size: sum(unique(terms).map(weight)) }));
    this.asked = new Set(examples.flat());
    this.pairs = new Set(examples.flatMap(pairsOf));
    this.body = new Set(body);
  }

  /** Each placeholder takes the first name of its kind, unless the examples spell that name out. */
  private filled(query: readonly Weighed[]): Weighed[] {
    const open = new Set<string>();
    return query.map((piece) => {
      const { kind, terms, weight } = piece;
      if (!kind || !this.asked.has(kind) || open.has(kind) || terms.every((term) => this.asked.has(term))) return piece;
      open.add(kind);
      return { ...piece, terms: [kind], weights: [weight] };
    });
  }

  /** `says` has the terms of what the target would say to this very question. */
  likeness(asked: readonly Weighed[], says?: ReadonlySet<string>): Omit<Likeness, "gated" | "heard"> {
    const query = this.filled(asked);
    const terms = query.flatMap((piece) => piece.terms);
    const weights = query.flatMap((piece) => piece.weights);
    const total = sum(weights);
    const covered = (by: (term: string) => number): number =>
      sum(terms.map((term, i) => by(term) * (weights[i] ?? 0))) / total;
    const isKnown = (term: string): boolean => this.asked.has(term) || this.body.has(term) || Boolean(says?.has(term));
    const own = terms.map((term, i) => (terms.indexOf(term) === i ? this.weight(term) : 0));
    const held = [...terms.keys()].filter((i) => this.asked.has(terms[i] ?? ""));
    let [nearest, next] = [0, 0];
    for (const example of this.examples) {
      let [ofQuery, ofExample] = [0, 0];
      for (const i of held) {
        if (!example.terms.has(terms[i] ?? "")) continue;
        ofQuery += weights[i] ?? 0;
        ofExample += own[i] ?? 0;
      }
      const alike = ofQuery && Math.sqrt(((ofQuery / total) * ofExample) / example.size);
      next = Math.max(next, Math.min(nearest, alike));
      nearest = Math.max(nearest, alike);
    }
    const missed = query.filter((piece) => !piece.terms.some(isKnown));
    const inExamples = covered((term) => Number(this.asked.has(term)));
    return {
      nearest,
      exact: nearest ** 4,
      next,
      inExamples,
      inAnswer: covered((term) => Number(isKnown(term))),
      inOrder: pairsOf(terms).filter((pair) => this.pairs.has(pair)).length / terms.length,
      evidence: Math.log1p(inExamples * total) / 3,
      rarest: Math.max(0, ...held.map((i) => (terms[i]?.startsWith("<") ? 1 : (own[i] ?? 0) / 5))),
      missedName: Number(missed.some(({ kind }) => kind && kind !== "<role>" && kind !== "<race>")),
      always: 1,
    };
  }
}

/** What each figure counts for, as log odds that the target answers the question. `npm run fit-ask` finds them. */
export const WORTH = {
  /** To the most alike example, and to the next. */
  nearest: 2.2,
  exact: 2.2,
  next: 2,
  /** The share of the question that is in any example, or in the answer too. */
  inExamples: 2,
  inAnswer: 2.4,
  inOrder: 1.2,
  /** A match of many rare words is surer than one of a few common ones. */
  evidence: 2.3,
  rarest: 1.6,
  /** A name in the question that it never mentions. */
  missedName: -1.1,
  /** It gives odds, and the question has its verb; and how many of its options the question states. */
  gated: 1.5,
  heard: 1.5,
  always: -9.6,
};

export type Likeness = Readonly<typeof WORTH>;

const FIGURES = Object.keys(WORTH) as (keyof Likeness)[];

export const logOddsOf = (likeness: Likeness): number =>
  FIGURES.reduce((total, name) => total + WORTH[name] * likeness[name], 0);
