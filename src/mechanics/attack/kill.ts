// What one action, by hand or from afar, takes from a monster, and whether that kills it. Exact.
import { at } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { chanceAtLeast } from "../../odds/spread.ts";
import type { Foe } from "../combat/foe.ts";
import type { Condition } from "./fighter.ts";
import type { BlowRules } from "./rules.ts";
import { damageOf, draining, drainOf, forceOf, sum, type Wound } from "./wound.ts";

/** One way for an action to go. */
export interface Exchange {
  /** Those that landed, in order, each rolled apart. Reusing an `Odds` lets exchanges merge. */
  readonly blows: readonly Odds<Wound>[];
  readonly next: Condition;
}

/** Merges the exchanges that have the very same blows and the same `alsoBy`. */
export function merged(exchanges: Odds<Exchange>, alsoBy: (exchange: Exchange) => string = () => ""): Odds<Exchange> {
  const ids = new Map<Odds<Wound>, number>();
  const firsts = new Map<string, Exchange>();
  return exchanges.map((exchange) => {
    for (const blow of exchange.blows) if (!ids.has(blow)) ids.set(blow, ids.size);
    const key = `${exchange.blows.map((blow) => ids.get(blow))} ${alsoBy(exchange)}`;
    if (!firsts.has(key)) firsts.set(key, exchange);
    return firsts.get(key) ?? exchange;
  });
}

/** In rising order, with `FATAL` last. */
export const damageOdds = (exchanges: Odds<Exchange>, lossBy: (wound: Wound) => number = damageOf): Odds<number> =>
  sorted(
    merged(exchanges).flatMap(({ blows }) =>
      blows.reduce((total: Odds<number>, blow) => sum(total, blow.map(lossBy)), Odds.certain(0)),
    ),
  );

/** The wound with its drain cut, to leave the maximum HP above the level (artifact.c artifact_hit). */
export function spared(wound: Wound, maximum: number, level: number): Wound {
  const drain = drainOf(wound);
  const cut = Math.min(drain, Math.max(0, maximum - level - 1));
  return cut === drain ? wound : draining(Math.max(1, forceOf(wound) - drain + cut), cut);
}

export const mostDrained = (exchanges: Odds<Exchange>): number =>
  Math.max(
    0,
    ...[...new Set(exchanges.values.flatMap(({ blows }) => blows))].flatMap(({ values }) => values.map(drainOf)),
  );

export function chanceToKill(
  exchanges: Odds<Exchange>,
  foes: Odds<Foe>,
  { sparesMaximum }: Pick<BlowRules, "sparesMaximum">,
  damage: Odds<number> = damageOdds(exchanges),
): Chance {
  const cutWithin = sparesMaximum ? mostDrained(exchanges) : 0;
  const against = ({ level, hp }: Foe): Chance => {
    const { values, weights, total } = oddsOf(hp);
    const kills = values.reduce((chance, n, i) => {
      const isCut = cutWithin > 0 && n <= level + cutWithin;
      const dealt = isCut ? damageOdds(exchanges, (wound) => damageOf(spared(wound, n, level))) : damage;
      const { ways, outOf } = chanceAtLeast(dealt, n);
      return chance.plus(new Chance(ways * at(weights, i), outOf));
    }, Chance.NEVER);
    return new Chance(kills.ways, kills.outOf * total);
  };
  return foes.entries().reduce((chance, [foe, share]) => chance.plus(share.times(against(foe))), Chance.NEVER);
}
