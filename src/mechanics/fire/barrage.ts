// What a volley does in all, and how many it takes to kill.
import { at } from "../../lists.ts";
import { highest, sorted } from "../../odds/arithmetic.ts";
import type { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { type Condition, conditionOf, placeOf } from "../attack/fighter.ts";
import { chanceToKill } from "../attack/kill.ts";
import { Lasting, MOST_ACTIONS, NEGLIGIBLE } from "../attack/lasting.ts";
import { type Move, Siege } from "../attack/siege.ts";
import { type Strike, sharesOf, strikeOf } from "../attack/strike.ts";
import { Survivors } from "../attack/survivors.ts";
import { fatalIn, given, NOTHING, sum } from "../attack/totals.ts";
import { unhurt } from "../attack/until-dead.ts";
import type { Foe } from "../combat/foe.ts";
import type { Tally, Volley } from "./volley.ts";

export interface Barrage {
  /** The missiles that would hit if none could kill. */
  readonly onTarget: Odds<number>;
  readonly damage: Odds<number>;
  readonly killed: Chance;
  readonly lasting: Lasting;
}

/** The odds of what builds up over the missiles that are on target. */
function over(onTarget: Odds<number>, oneMore: (sofar: Odds<number>) => Odds<number>): Odds<number> {
  const byCount = [NOTHING];
  for (let count = 0; count < highest(onTarget); count++) byCount.push(oneMore(at(byCount, count)));
  return sorted(onTarget.flatMap((count) => at(byCount, count)));
}

/** A fatal missile is the last to hit. */
export function hitsOf({ wound }: Volley, { onTarget }: Barrage): Odds<number> {
  const fatal = fatalIn(wound).reduced();
  return over(onTarget, (rest) => given(fatal, (ends) => (ends ? NOTHING : rest)).map((n) => n + 1));
}

/**
 * The monster with its life counted in hits instead of HP. Every hit rolls the same wound, so the wide sums of damage
 * are made once a hit, and not again for each volley and each way that it can go.
 */
function inHits({ wound, multishot }: Volley, foes: Odds<Foe>, now: Condition): Survivors {
  const most = MOST_ACTIONS * highest(multishot.shots);
  const siege = new Siege(unhurt(foes), now, () => [{ share: 1, strikes: [strikeOf(wound)], next: now }]);
  const shares: number[] = [];
  while (siege.alive > NEGLIGIBLE && shares.length < most) shares.push(siege.step());
  if (siege.alive > NEGLIGIBLE) shares.push(siege.alive);
  const limits = { mostHp: shares.length, mostDrain: 0, sparesMaximum: false, meter: { work: 0 }, spare: [] };
  const survivors = new Survivors(limits);
  survivors.admit(0, { least: 1, shares }, 1);
  return survivors;
}

/** By the number of hits. */
const strikes: (readonly Strike[])[] = [[]];

function movesOf(tallies: Odds<Tally>): Move[] {
  const shares = sharesOf(tallies);
  return tallies.values.map((next, i) => {
    while (strikes.length <= next.hits) strikes.push([strikeOf(Odds.certain(strikes.length))]);
    return { share: at(shares, i), strikes: at(strikes, next.hits), next };
  });
}

export function barrageOf(volley: Volley, foes: Odds<Foe>): Barrage {
  const { wound, target } = volley;
  const start = conditionOf(target);
  const first = volley.tallies(start);
  const onTarget = sorted(first.map((tally) => tally.hits));
  const damage = over(onTarget, (total) => (total === NOTHING ? wound : sum(total, wound)));
  const movesIn = (now: Condition): Move[] => movesOf(placeOf(now) === placeOf(start) ? first : volley.tallies(now));
  const lasting = new Lasting(new Siege(inHits(volley, foes, start), start, movesIn));
  return { onTarget, damage, killed: chanceToKill(damage, foes), lasting };
}
