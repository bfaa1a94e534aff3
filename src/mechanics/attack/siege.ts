// One action after another on a monster. In floating point, as a hundred rounds of exact fractions would not be timely.
import { type Condition, conditionAt, placeOf } from "./fighter.ts";
import type { Strike } from "./strike.ts";
import { type Meter, Survivors } from "./survivors.ts";

/** One way for an action to go, with its chance. */
export interface Move {
  readonly share: number;
  readonly strikes: readonly Strike[];
  readonly next: Condition;
}

type ByCondition<T> = (T | undefined)[];

const none = <T>(): ByCondition<T> => [undefined, undefined, undefined, undefined];

export class Siege {
  /** The chance that it has lived through the actions so far. */
  alive = 1;
  readonly meter: Meter;
  private living = none<Survivors>();
  private readonly moves = none<readonly Move[]>();

  /** `movesIn` is asked once for each condition. */
  constructor(
    first: Survivors,
    start: Condition,
    private readonly movesIn: (now: Condition) => readonly Move[],
  ) {
    this.meter = first.limits.meter;
    this.living[placeOf(start)] = first;
  }

  /** Takes one more action, and gives the chance that it dies of that very one. */
  step(): number {
    const before = this.living;
    this.living = none();
    let died = 0;
    for (let place = 0; place < before.length; place++) {
      const survivors = before[place];
      if (!survivors) continue;
      const moves = this.moves[place] ?? this.movesIn(conditionAt(place));
      this.moves[place] = moves;
      for (let i = 0; i < moves.length; i++) died += this.make(moves[i] as Move, survivors);
      survivors.release();
    }
    this.alive = 0;
    for (let place = 0; place < before.length; place++) this.alive += this.living[place]?.chance() ?? 0;
    return died;
  }

  private make({ share, strikes, next }: Move, before: Survivors): number {
    let after = before;
    for (let i = 0; i < strikes.length; i++) after = after.after(strikes[i] as Strike);
    const place = placeOf(next);
    this.living[place] ??= new Survivors(before.limits);
    this.living[place].add(after, share);
    return share * after.fallen;
  }
}
