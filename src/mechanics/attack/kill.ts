// What one action, by hand or from afar, takes from a monster, and whether that kills it. Exact.
import { unique } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { runningTotals } from "../../odds/spread.ts";
import type { Foe } from "../combat/foe.ts";
import { type Condition, placeOf } from "./fighter.ts";
import { NOTHING, partsOf, sum } from "./totals.ts";
import { damageOf, draining, drainOf, forceOf, isDraining, type Wound } from "./wound.ts";

/** One way for an action to go. */
export interface Exchange {
  /** Those that landed, in order, each rolled apart. Reusing an `Odds` lets exchanges merge. */
  readonly blows: readonly Odds<Wound>[];
  readonly next: Condition;
}

const haveSameBlows = (a: Exchange, b: Exchange): boolean =>
  a.blows.length === b.blows.length && a.blows.every((blow, i) => blow === b.blows[i]);

export const endAlike = (a: Exchange, b: Exchange): boolean =>
  placeOf(a.next) === placeOf(b.next) && haveSameBlows(a, b);

export function merged(exchanges: Odds<Exchange>, areAlike: (a: Exchange, b: Exchange) => boolean): Odds<Exchange> {
  const firsts: Exchange[] = [];
  return exchanges.map((exchange) => {
    const first = firsts.find((each) => areAlike(each, exchange));
    if (!first) firsts.push(exchange);
    return first ?? exchange;
  });
}

/** In rising order, with `FATAL` last. `lossBy` is for wounds that drain. */
export function damageOdds(exchanges: Odds<Exchange>, lossBy: (wound: Wound) => number = damageOf): Odds<number> {
  const dealt = ({ blows }: Exchange): Odds<number> => {
    const losses = blows.map((blow) => sorted(isDraining(blow) ? blow.map(lossBy) : blow));
    return losses.length ? losses.reduce(sum) : NOTHING;
  };
  return sorted(merged(exchanges, haveSameBlows).flatMap(dealt));
}

/** The wound with its drain cut, to leave the maximum HP above the level (artifact.c artifact_hit). */
export function spared(wound: Wound, maximum: number, level: number): Wound {
  const drain = drainOf(wound);
  const cut = Math.min(drain, Math.max(0, maximum - level - 1));
  return cut === drain ? wound : draining(Math.max(1, forceOf(wound) - drain + cut), cut);
}

export interface Body {
  readonly hp: number;
  readonly maximum: number;
  readonly level: number;
}

/** A monster after one blow. Its HP may be below 0. */
export function wounded({ hp, maximum, level }: Body, rolled: Wound, sparesMaximum?: boolean): Body {
  const wound = sparesMaximum ? spared(rolled, maximum, level) : rolled;
  const left = maximum - drainOf(wound);
  return {
    hp: Math.min(left, hp - forceOf(wound)),
    maximum: left,
    level: drainOf(rolled) ? Math.max(0, level - 1) : level,
  };
}

export function mostDrained({ values }: Odds<Exchange>): number {
  if (!values.some(({ blows }) => blows.some(isDraining))) return 0;
  const blows = unique(values.flatMap((exchange) => exchange.blows));
  return Math.max(...blows.flatMap((blow) => blow.values.map(drainOf)));
}

/** The chance that the damage is at least the HP. Both are in rising order. */
function reaches({ values, weights, total }: Odds<number>, hp: Odds<number>): Chance {
  const totals = runningTotals(hp);
  let ways = 0n;
  for (let i = 0, reached = 0; i < values.length; i++) {
    while (reached < totals.length && (hp.values[reached] as number) <= (values[i] as number)) reached++;
    if (reached) ways += (weights[i] as bigint) * (totals[reached - 1] as bigint);
  }
  return new Chance(ways, total * hp.total);
}

const overall = <T>(cases: Odds<T>, chanceIn: (each: T) => Chance): Chance =>
  cases.values.length === 1
    ? chanceIn(cases.values[0] as T)
    : cases.entries().reduce((chance, [each, share]) => chance.plus(share.times(chanceIn(each))), Chance.NEVER);

export const chanceToKill = (damage: Odds<number>, foes: Odds<Foe>): Chance =>
  overall(foes, ({ hp }) => reaches(damage, oddsOf(hp)));

/** Where drains are `spared`, the `damage` of these exchanges holds only for a monster with HP enough. */
export function chanceToKillSparing(exchanges: Odds<Exchange>, damage: Odds<number>, foes: Odds<Foe>): Chance {
  const most = mostDrained(exchanges);
  if (!most) return chanceToKill(damage, foes);
  return overall(foes, ({ level, hp }) => {
    const enough = level + most + 1;
    const damageAt = (n: number): Odds<number> =>
      n < enough ? damageOdds(exchanges, (wound) => damageOf(spared(wound, n, level))) : damage;
    const parts = partsOf(oddsOf(hp), (n) => Math.min(n, enough));
    return overall(parts, ({ kind, part }) => reaches(damageAt(kind), part));
  });
}
