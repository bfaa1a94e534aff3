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

/** Walks the tree of forks depth first, one leaf for each run of the rule. */
class Explorer extends Dice {
  private readonly path: { taken: number; width: number }[] = [];
  private depth = 0;
  private ways = 1n;
  private outOf = 1n;

  pick<T>({ values, weights, total }: Odds<T>): T {
    if (values.length === 1) return at(values, 0);
    if (this.depth >= DEEPEST) throw new RangeError("a rule forks without end");
    if (this.depth === this.path.length) this.path.push({ taken: 0, width: values.length });
    const { taken } = at(this.path, this.depth++);
    this.ways *= at(weights, taken);
    this.outOf *= total;
    return at(values, taken);
  }

  wording(general: string): string {
    return general;
  }

  leaf<T>(rule: Rule<T>): [T, Chance] {
    this.depth = 0;
    this.ways = this.outOf = 1n;
    const result = rule(this);
    return [result, new Chance(this.ways, this.outOf)];
  }

  /** Moves to the next leaf, if one is left. */
  advance(): boolean {
    for (let fork = this.path.at(-1); fork; fork = this.path.at(-1)) {
      if (++fork.taken < fork.width) return true;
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
