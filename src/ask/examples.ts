// The example questions of all that could answer one, as the build indexed them. Terms and targets go by number.
import { Lists, numbered, type Packed } from "./packed.ts";

export interface ExampleTable {
  /** Those that no target has are still words of the game. */
  readonly terms: readonly string[];
  /** For each term: the targets whose examples have it, those examples, and the targets whose answers have it. */
  readonly askers: Packed;
  readonly examples: Packed;
  readonly answerers: Packed;
  /** For each target, the terms that stand side by side in an example, as `pairOf` numbers them. */
  readonly pairs: Packed;
  /** Each target's first example, and then the count of all. */
  readonly firsts: readonly number[];
  /** The weight of each example's terms, times `SIZE_UNITS`. */
  readonly sizes: readonly number[];
}

/** Whole numbers are several times quicker to read than fractions. */
export const SIZE_UNITS = 1e5;

export const pairOf = (first: number, second: number): number => (first << 16) | second;

const PLACEHOLDER = 3;
/** A word that no example has may be small talk, or the whole point. */
const UNKNOWN = 3.5;

/** The fewer targets ask with a word, the more it tells. */
export function weightOf(term: string, askers: number, targets: number): number {
  if (term.startsWith("<")) return PLACEHOLDER;
  return askers ? Math.log(1 + targets / (askers + 2)) : UNKNOWN;
}

export class Examples {
  private readonly ids: ReadonlyMap<string, number>;
  readonly askers: Lists;
  readonly examples: Lists;
  readonly answerers: Lists;
  readonly pairs: Lists;
  readonly firsts: Int32Array;
  readonly sizes: Int32Array;

  constructor(table: ExampleTable) {
    this.ids = numbered(table.terms);
    this.askers = new Lists(table.askers);
    this.examples = new Lists(table.examples);
    this.answerers = new Lists(table.answerers);
    this.pairs = new Lists(table.pairs);
    this.firsts = new Int32Array(table.firsts);
    this.sizes = new Int32Array(table.sizes);
  }

  knows(term: string): boolean {
    return this.ids.has(term);
  }

  /** Term 0 is in no list, and stands for any that is unknown. */
  idOf(term: string): number {
    return this.ids.get(term) ?? 0;
  }

  weight(term: string, id = this.idOf(term)): number {
    return weightOf(term, this.askers.size(id), this.firsts.length - 1);
  }
}
