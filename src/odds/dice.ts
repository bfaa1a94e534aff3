import { at } from "../lists.ts";
import { Chance } from "./chance.ts";
import { Odds } from "./odds.ts";

/**
 * All the randomness that a rule may use. A rule forks on what happens and leaves how much to an Amount.
 * It must be pure, because `explore` runs it again for each branch.
 */
export abstract class Dice {
  abstract pick<T>(odds: Odds<T>): T;

  /** Wording that changes nothing. The odds list `general`; a roll prints one of the real `forms`. */
  abstract wording(general: string, forms: readonly string[]): string;

  happens({ ways, outOf }: Chance): boolean {
    if (ways <= 0n || ways >= outOf) return ways > 0n;
    return this.pick(new Odds([true, false], [ways, outOf - ways], outOf));
  }

  chance(ways: number, outOf: number): boolean {
    return this.happens(Chance.of(ways, outOf));
  }

  among<T>(values: readonly T[]): T {
    return this.pick(Odds.even(values));
  }
}

export type Rule<T> = (dice: Dice) => T;

const MOST_BRANCHES = 100_000;
const DEEPEST = 200;

interface Fork {
  readonly odds: Odds<unknown>;
  taken: number;
  /** The chance of reaching it, kept so that a later run need not multiply its way here again. */
  readonly ways: bigint;
  readonly outOf: bigint;
}

const ROOT: Fork = { odds: Odds.certain(0), taken: 0, ways: 1n, outOf: 1n };

const past = ({ odds, taken, ways, outOf }: Fork): Chance =>
  new Chance(ways * at(odds.weights, taken), outOf * odds.total);

/** Walks the tree of forks depth first, one leaf for each run of the rule. */
class Explorer extends Dice {
  private readonly path: Fork[] = [];
  private depth = 0;

  pick<T>(odds: Odds<T>): T {
    if (odds.values.length === 1) return odds.values[0] as T;
    if (this.depth === this.path.length) {
      if (this.depth >= DEEPEST) throw new RangeError("a rule forks without end");
      const { ways, outOf } = past(this.path.at(-1) ?? ROOT);
      this.path.push({ odds, taken: 0, ways, outOf });
    }
    return at(odds.values, at(this.path, this.depth++).taken);
  }

  // Most of a run follows the last one, and there these two need build no odds.
  override chance(ways: number, outOf: number): boolean {
    if (ways <= 0 || ways >= outOf) return ways > 0 && outOf > 0;
    return this.depth < this.path.length ? at(this.path, this.depth++).taken === 0 : super.chance(ways, outOf);
  }

  override among<T>(values: readonly T[]): T {
    const isFork = values.length > 1 && values[0] !== values[1];
    if (!isFork || this.path[this.depth]?.odds.values.length !== values.length) return super.among(values);
    return at(values, at(this.path, this.depth++).taken);
  }

  wording(general: string): string {
    return general;
  }

  leaf<T>(rule: Rule<T>): [T, Chance] {
    this.depth = 0;
    const result = rule(this);
    return [result, past(this.path.at(-1) ?? ROOT)];
  }

  /** Moves to the next leaf, if one is left. */
  advance(): boolean {
    for (let fork = this.path.at(-1); fork; fork = this.path.at(-1)) {
      if (++fork.taken < fork.odds.values.length) return true;
      this.path.pop();
    }
    return false;
  }
}

/** The exact odds of everything that a rule can return. */
export function explore<T>(rule: Rule<T>): Odds<T> {
  const explorer = new Explorer();
  const leaves: [T, Chance][] = [];
  do {
    if (leaves.push(explorer.leaf(rule)) > MOST_BRANCHES) throw new RangeError("a rule has too many branches");
  } while (explorer.advance());
  return Odds.proportional(leaves);
}
