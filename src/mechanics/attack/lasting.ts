// How many actions a monster lasts. A first reply needs only the usual range, so the rest is counted on demand.
import { Refusal } from "../../refusal.ts";
import type { Siege } from "./siege.ts";

export const MOST_ACTIONS = 100;

/** With less than this left alive, the count stops. */
export const NEGLIGIBLE = 1e-13;

/** Only a feeble blow that drains a monster of a very high level comes near this. */
const MOST_WORK = 6e7;
/** A count that has cost this much is finished at once, so that a refusal comes with the reply. */
const MUCH_WORK = MOST_WORK / 100;
const USUAL = 0.95;

export class Lasting {
  /** By the number of actions, the chance that it dies on that very one. */
  private readonly counted = [0];

  constructor(private readonly siege: Siege) {
    const { meter } = siege;
    while ((siege.alive > 1 - USUAL || meter.work > MUCH_WORK) && this.countOne())
      if (meter.work > MOST_WORK)
        throw new Refusal("This has too many ways to go for Pythia to count. Try a lower monster-level or monster-hp.");
  }

  /** Says whether there was one more to count. */
  private countOne(): boolean {
    if (this.siege.alive <= NEGLIGIBLE || this.counted.length > MOST_ACTIONS) return false;
    this.counted.push(this.siege.step());
    return true;
  }

  /** The chance that it dies on this very action, or `undefined` past the end of the count. */
  on(action: number): number | undefined {
    while (action >= this.counted.length && this.countOne());
    return this.counted[action];
  }

  get chances(): readonly number[] {
    this.on(MOST_ACTIONS);
    return this.counted;
  }

  /** The chance that it outlasts `MOST_ACTIONS`. */
  get more(): number {
    this.on(MOST_ACTIONS);
    return this.siege.alive <= NEGLIGIBLE ? 0 : this.siege.alive;
  }
}

/** The fewest actions that kill it with at least this chance, if `MOST_ACTIONS` do. */
export function actionsFor(lasting: Lasting, chance: number): number | undefined {
  for (let count = 0, total = 0; ; count++) {
    const each = lasting.on(count);
    if (each === undefined) return undefined;
    total += each;
    if (total >= chance - 1e-9) return count;
  }
}

/** One that outlasts the count is taken to die on the next action. */
export const averageActions = ({ chances, more }: Lasting): number =>
  chances.reduce((total, chance, count) => total + chance * count, more * (MOST_ACTIONS + 1));
