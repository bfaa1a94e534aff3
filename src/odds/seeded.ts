import { createRequire } from "node:module";
import type seedrandom from "seedrandom";
import { at, lazy } from "../lists.ts";
import { Dice } from "./dice.ts";
import type { Odds } from "./odds.ts";

// Loaded on the first roll: it pulls in node:crypto, which an answer with odds never needs.
const generator = lazy(() => createRequire(import.meta.url)("seedrandom") as typeof seedrandom);

/** Plays a rule once. The same seed gives the same play. */
export class SeededDice extends Dice {
  private readonly random: seedrandom.PRNG;

  constructor(readonly seed: string) {
    super();
    this.random = generator()(seed);
  }

  /** Draws whole bits and rejects what is too large, so no value is favored. */
  private below(limit: bigint): bigint {
    const bits = limit.toString(2).length;
    for (;;) {
      let drawn = 0n;
      for (let have = 0; have < bits; have += 32) drawn = (drawn << 32n) | BigInt(this.random.int32() >>> 0);
      drawn = BigInt.asUintN(bits, drawn);
      if (drawn < limit) return drawn;
    }
  }

  die(sides: number): number {
    return Number(this.below(BigInt(sides))) + 1;
  }

  pick<T>({ values, weights, total }: Odds<T>): T {
    let left = this.below(total);
    let index = 0;
    while (left >= at(weights, index)) left -= at(weights, index++);
    return at(values, index);
  }

  wording(_general: string, forms: readonly string[]): string {
    return this.among(forms);
  }
}

export function freshSeed(): string {
  return process.getBuiltinModule("node:crypto").randomBytes(5).toString("hex");
}
