// From the exact odds of an action and of a monster, to a siege of it.
import { oncePer } from "../../lists.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Foe } from "../combat/foe.ts";
import { type Condition, placeOf } from "./fighter.ts";
import { type Exchange, endAlike, merged, mostDrained } from "./kill.ts";
import type { BlowRules } from "./rules.ts";
import { Siege } from "./siege.ts";
import { type Shares, type Strike, sharesOf, spreadOf, strikeOf } from "./strike.ts";
import { type Meter, Survivors } from "./survivors.ts";
import type { Wound } from "./wound.ts";

/** Against a monster with HP and levels to spare. It is asked once for each condition. */
export type Action = (condition: Condition) => Odds<Exchange>;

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

export function siegeOf(
  action: Action,
  start: Condition,
  foes: Odds<Foe>,
  { sparesMaximum }: Pick<BlowRules, "sparesMaximum">,
  meter?: Meter,
): Siege {
  const strikes = new Map<Odds<Wound>, Strike>();
  const strikeFor = (blow: Odds<Wound>): Strike => {
    const strike = strikes.get(blow) ?? strikeOf(blow);
    strikes.set(blow, strike);
    return strike;
  };
  const opening = action(start);
  return new Siege(unhurt(foes, mostDrained(opening), sparesMaximum, meter), start, (now) => {
    const exchanges = merged(placeOf(now) === placeOf(start) ? opening : action(now), endAlike);
    const shares = sharesOf(exchanges);
    return exchanges.values.map(({ blows, next }, i) => ({
      share: shares[i] as number,
      strikes: blows.map(strikeFor),
      next,
    }));
  });
}

/** For one action after another, without end: the chance that it dies of that one, and that it is still alive. */
export function* deaths(...setting: Parameters<typeof siegeOf>): Generator<{ died: number; alive: number }> {
  for (const siege = siegeOf(...setting); ; ) yield { died: siege.step(), alive: siege.alive };
}
