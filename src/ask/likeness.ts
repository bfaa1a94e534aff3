// The ways in which a question can be like one target's examples. Each is a figure of about 0 to 1.
import { type Examples, pairOf, SIZE_UNITS } from "./examples.ts";

/** One word of a question, or one name. */
export interface Piece {
  readonly terms: readonly string[];
  /** For a name: the placeholder, such as `<monster>`, that any name of its kind fits. */
  readonly kind?: string;
}

interface Word {
  readonly term: string;
  readonly id: number;
  /** How much it tells alone, and how much it counts in this question. */
  readonly rarity: number;
  readonly weight: number;
}

export interface Weighed {
  readonly words: readonly Word[];
  /** For a name, the one word that stands in for it. */
  readonly placeholder: Word | undefined;
}

/** A name of several words weighs little more than its rarest. */
export function weigh({ terms, kind }: Piece, known: Examples): Weighed {
  const words: Word[] = [];
  const wordOf = (term: string, weight?: number): Word => {
    const id = known.idOf(term);
    const rarity = known.weight(term, id);
    return { term, id, rarity, weight: weight ?? rarity / terms.length ** 0.6 };
  };
  let whole = 0;
  for (const term of terms) {
    const word = wordOf(term);
    words.push(word);
    whole += word.weight;
  }
  return { words, placeholder: kind ? wordOf(kind, whole) : undefined };
}

/** What is known of a target for this very question: how well its options fit, and whether its answer has a term. */
export interface Fit extends Pick<Likeness, "gated" | "heard"> {
  readonly says?: (term: string) => boolean;
}

/** Each placeholder takes the first name of its kind, unless the examples spell that name out. */
function filled({ words, placeholder }: Weighed, held: readonly Word[], target: number, { askers }: Examples) {
  if (!placeholder || !askers.has(placeholder.id, target)) return words;
  const isTaken = held.some(({ id }) => id === placeholder.id);
  return isTaken || words.every(({ id }) => askers.has(id, target)) ? words : [placeholder];
}

/** For each example of the target in hand, the weight that it shares with the question: as each of the two counts it. */
let shared = new Float64Array(0);

/** The likeness to the most alike example, and to the next. `held` are the question's words that some example has. */
function nearestTwo(held: readonly Word[], total: number, target: number, known: Examples): [number, number] {
  const { examples, firsts, sizes } = known;
  const first = firsts[target] as number;
  const count = (firsts[target + 1] as number) - first;
  if (shared.length < 2 * count) shared = new Float64Array(2 * count);
  const seen: number[] = [];
  for (const { id, weight, rarity } of held) {
    const own = seen.includes(id) ? 0 : rarity;
    seen.push(id);
    for (let place = examples.seek(id, first), end = examples.start(id + 1); place < end; place++) {
      const i = examples.at(place) - first;
      if (i >= count) break;
      (shared[2 * i] as number) += weight;
      (shared[2 * i + 1] as number) += own;
    }
  }
  let nearest = 0;
  let next = 0;
  for (let i = 0; i < count; i++) {
    const ofQuery = shared[2 * i] as number;
    if (!ofQuery) continue;
    const ofExample = (SIZE_UNITS * (shared[2 * i + 1] as number)) / (sizes[first + i] as number);
    const alike = Math.sqrt((ofQuery / total) * ofExample);
    next = Math.max(next, Math.min(nearest, alike));
    nearest = Math.max(nearest, alike);
    shared[2 * i] = shared[2 * i + 1] = 0;
  }
  return [nearest, next];
}

export function likenessOf(query: readonly Weighed[], target: number, known: Examples, fit: Fit): Likeness {
  const held: Word[] = [];
  const sum = { words: 0, weight: 0, inExamples: 0, inAnswer: 0, inOrder: 0 };
  let rarest = 0;
  let missedName = 0;
  let previous = 0;
  for (const piece of query) {
    let isMissed = true;
    for (const word of filled(piece, held, target, known)) {
      const { term, id, weight } = word;
      const isAsked = known.askers.has(id, target);
      sum.words++;
      sum.weight += weight;
      if (isAsked) {
        held.push(word);
        sum.inExamples += weight;
        if (previous && known.pairs.has(target, pairOf(previous, id))) sum.inOrder++;
        rarest = Math.max(rarest, term.startsWith("<") ? 1 : word.rarity / 5);
      }
      if (isAsked || known.answerers.has(id, target) || fit.says?.(term)) {
        sum.inAnswer += weight;
        isMissed = false;
      }
      previous = isAsked ? id : 0;
    }
    const kind = piece.placeholder?.term;
    if (isMissed && kind && kind !== "<role>" && kind !== "<race>") missedName = 1;
  }
  const [nearest, next] = nearestTwo(held, sum.weight, target, known);
  const inExamples = sum.inExamples / sum.weight;
  return {
    nearest,
    exact: nearest ** 4,
    next,
    inExamples,
    inAnswer: sum.inAnswer / sum.weight,
    inOrder: sum.inOrder / sum.words,
    evidence: Math.log1p(inExamples * sum.weight) / 3,
    rarest,
    missedName,
    gated: fit.gated,
    heard: fit.heard,
    always: 1,
  };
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

export const logOddsOf = (likeness: Likeness): number =>
  WORTH.nearest * likeness.nearest +
  WORTH.exact * likeness.exact +
  WORTH.next * likeness.next +
  WORTH.inExamples * likeness.inExamples +
  WORTH.inAnswer * likeness.inAnswer +
  WORTH.inOrder * likeness.inOrder +
  WORTH.evidence * likeness.evidence +
  WORTH.rarest * likeness.rarest +
  WORTH.missedName * likeness.missedName +
  WORTH.gated * likeness.gated +
  WORTH.heard * likeness.heard +
  WORTH.always;
