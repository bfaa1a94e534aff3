// One action after another until it dies. In floating point, as a hundred rounds of exact fractions would not be timely.
import { oncePer } from "../../lists.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Foe } from "../combat/foe.ts";
import { type Condition, conditionAt, placeOf } from "./fighter.ts";
import { type Exchange, endAlike, merged, mostDrained } from "./kill.ts";
import type { BlowRules } from "./rules.ts";
import { type Shares, type Strike, sharesOf, spreadOf, strikeOf } from "./strike.ts";
import { type Meter, Survivors } from "./survivors.ts";
import type { Wound } from "./wound.ts";

export { actionsFor, MOST_ACTIONS } from "./lasting.ts";

/** Against a monster with HP and levels to spare. It is asked once for each condition. */
export type Action = (condition: Condition) => Odds<Exchange>;

/** An `Exchange` with its chance. */
export interface Move {
  readonly share: number;
  readonly strikes: readonly Strike[];
  readonly next: Condition;
}

/** The chance that it dies of one action, and that it is still alive after it. */
export interface Toll {
  readonly died: number;
  readonly alive: number;
}

/** Without end. `movesIn` is asked once for each condition. */
export function* tolls(
  first: Survivors,
  start: Condition,
  movesIn: (now: Condition) => readonly Move[],
): Generator<Toll> {
  const moves: (readonly Move[] | undefined)[] = [undefined, undefined, undefined, undefined];
  let living: (Survivors | undefined)[] = [undefined, undefined, undefined, undefined];
  living[placeOf(start)] = first;
  for (;;) {
    const next: typeof living = [undefined, undefined, undefined, undefined];
    let died = 0;
    for (let place = 0; place < living.length; place++) {
      const before = living[place];
      if (!before) continue;
      const each = moves[place] ?? movesIn(conditionAt(place));
      moves[place] = each;
      died += act(before, each, next);
    }
    living = next;
    let alive = 0;
    for (const survivors of living) alive += survivors?.chance() ?? 0;
    yield { died, alive };
  }
}

/** Gathers those that live through an action by their next condition, and gives the chance that it dies. */
function act(before: Survivors, moves: readonly Move[], gathered: (Survivors | undefined)[]): number {
  let died = 0;
  for (const { share, strikes, next } of moves) {
    let after = before;
    for (const strike of strikes) after = after.after(strike);
    const place = placeOf(next);
    gathered[place] ??= new Survivors(before.limits);
    gathered[place].add(after, share);
    died += share * after.fallen;
  }
  before.release();
  return died;
}

const rolledShares = oncePer(spreadOf);

const hpShares = ({ hp }: Foe): Shares =>
  typeof hp === "number" ? { least: hp, shares: [1] } : rolledShares(hp.odds());

/** The monster before the first blow. */
export function unhurt(foes: Odds<Foe>, mostDrain = 0, sparesMaximum = false, meter: Meter = { work: 0 }): Survivors {
  const hps = foes.values.map(hpShares);
  const mostHp = hps.reduce((most, { least, shares }) => Math.max(most, least + shares.length - 1), 0);
  const survivors = new Survivors({ mostHp, mostDrain, sparesMaximum, meter, spare: [] });
  const shares = sharesOf(foes);
  for (let i = 0; i < hps.length; i++)
    survivors.admit((foes.values[i] as Foe).level, hps[i] as Shares, shares[i] as number);
  return survivors;
}

export function deaths(
  action: Action,
  start: Condition,
  foes: Odds<Foe>,
  { sparesMaximum }: Pick<BlowRules, "sparesMaximum">,
  meter?: Meter,
): Generator<Toll> {
  const known: Strike[] = [];
  const strikeFor = (blow: Odds<Wound>): Strike => {
    for (const strike of known) if (strike.blow === blow) return strike;
    return known[known.push(strikeOf(blow)) - 1] as Strike;
  };
  const opening = action(start);
  return tolls(unhurt(foes, mostDrained(opening), sparesMaximum, meter), start, (now) => {
    const exchanges = merged(placeOf(now) === placeOf(start) ? opening : action(now), endAlike);
    const shares = sharesOf(exchanges);
    return exchanges.values.map(({ blows, next }, i) => ({
      share: shares[i] as number,
      strikes: blows.map(strikeFor),
      next,
    }));
  });
}
