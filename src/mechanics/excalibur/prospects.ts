// Dipping again and again, until the fountain or the sword is gone or the dips are used up.
import { repeat } from "../../odds/chain.ts";
import type { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Settled, yesNo } from "../../odds/outcome.ts";
import { walk } from "../../odds/walk.ts";
import { brings, type Dip, type Dips, dip, type ExcaliburRules, type Visitor } from "./excalibur.ts";

/** The sword and the fountain when the dipping is over. */
export interface Ending extends Omit<Dip, "visitor"> {
  readonly cursed: boolean;
}

const endingOf = ({ rust, cursed, enchantment, lost, end }: Dip, wasCursed: boolean): Ending => ({
  rust,
  cursed: cursed ?? wasCursed,
  enchantment,
  lost,
  end,
});

export function quantitiesOf({ end, lost, cursed, rust, enchantment = 0 }: Ending): Record<string, Settled> {
  return {
    excalibur: yesNo(end === "excalibur"),
    fountain: end && end !== "swordless" ? "gone" : "remains",
    ...(lost ? { cursed: "gone", rust: "gone", enchantment: "gone" } : { cursed: yesNo(cursed), rust, enchantment }),
  };
}

export class Prospects {
  private readonly byRust: Odds<Dip>[] = [];

  constructor(
    private readonly dipper: Dips,
    private readonly rules: ExcaliburRules,
  ) {}

  private dipAt(rust: number): Odds<Dip> {
    this.byRust[rust] ??= explore((dice) => dip(rust, this.dipper, this.rules, dice));
    return this.byRust[rust];
  }

  /** A sword that can be dipped again is numbered by twice its rust, plus 1 if it is cursed. */
  endings(): Odds<Ending> {
    const { status, dips } = this.dipper;
    const step = (sword: number): Odds<number | Ending> =>
      this.dipAt(sword >> 1).map((made) =>
        made.end ? endingOf(made, sword % 2 === 1) : 2 * made.rust + Number(made.cursed ?? sword % 2),
      );
    return walk(Number(status.has("cursed")), step, dips).map((last) =>
      typeof last === "number" ? endingOf({ rust: last >> 1 }, last % 2 === 1) : last,
    );
  }

  /** Visitors change nothing that follows, so each is counted by itself. */
  visit(visitor: Visitor): Chance {
    const step = (rust: number): Odds<number | boolean> =>
      this.dipAt(rust).map((made) => brings(made, visitor) || (made.end ? false : made.rust));
    return walk(0, step, this.dipper.dips).chance((last) => last === true);
  }

  /** The last dip and its number, out of `most`. Only its `end` is telling. */
  lastDip(most: number): Odds<readonly [Dip, number]> {
    return repeat<Dip>(
      {
        start: { rust: 0 },
        step: ({ rust }) => this.dipAt(rust),
        keyOf: ({ rust, end }) => end ?? String(rust),
        isOver: ({ end }) => end !== undefined,
      },
      most,
    );
  }
}

export function play(dipper: Dips, rules: ExcaliburRules, dice: Dice): { dips: Dip[]; ending: Ending } {
  const dips: Dip[] = [];
  let ending: Ending = { rust: 0, cursed: dipper.status.has("cursed") };
  while (dips.length < dipper.dips && !ending.end) {
    const made = dip(ending.rust, dipper, rules, dice);
    dips.push(made);
    ending = endingOf(made, ending.cursed);
  }
  return { dips, ending };
}
