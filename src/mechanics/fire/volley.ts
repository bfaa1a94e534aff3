// One volley, missile by missile.
import { at } from "../../lists.ts";
import { highest, sorted } from "../../odds/arithmetic.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Condition, conditionOf, placeOf, type Target } from "../attack/fighter.ts";
import type { Blow } from "../attack/rules.ts";
import { type Aim, aimOf } from "../attack/to-hit.ts";
import type { Wound } from "../attack/wound.ts";
import { isSessile, missileTerms } from "./aim.ts";
import { blowOf, impactOf } from "./impact.ts";
import type { FireRules } from "./rules.ts";
import type { Shooter } from "./shooter.ts";
import type { Multishot } from "./shots.ts";

/** How a volley stands after some of its missiles. */
export interface Tally extends Condition {
  readonly hits: number;
}

/** One object for each value, so that equal tallies merge in an `Odds`. */
const tallies: Tally[] = [];

function tally(hits: number, condition: Condition): Tally {
  const key = 4 * hits + placeOf(condition);
  tallies[key] ??= { hits, asleep: condition.asleep, paralyzed: condition.paralyzed };
  return tallies[key];
}

export class Volley {
  readonly multishot: Multishot;
  readonly blow: Blow;
  /** Of one missile that lands. */
  readonly wound: Odds<Wound>;
  /** Of the first missile. */
  readonly aim: Aim;
  private readonly flights: Odds<Tally>[] = [];

  constructor(
    readonly shooter: Shooter,
    readonly target: Target,
    readonly rules: FireRules,
  ) {
    this.multishot = rules.multishot(shooter);
    this.blow = blowOf(shooter, target, rules);
    this.wound = sorted(impactOf(this.blow, rules));
    this.aim = this.aimAt(conditionOf(target));
  }

  private aimAt(now: Condition): Aim {
    return aimOf(missileTerms(this.shooter, this.target, now, this.rules), "at most");
  }

  /** One missile. Being aimed at may free the monster, but only for the next. */
  flight(now: Condition): Odds<Tally> {
    const place = placeOf(now);
    const known = this.flights[place];
    if (known) return known;
    const toHit = (place === placeOf(conditionOf(this.target)) ? this.aim : this.aimAt(now)).chance.reduced();
    const flight = explore((dice: Dice) => {
      const lands = dice.happens(toHit);
      const asleep = now.asleep && !lands && !dice.happens(this.rules.missWakes);
      const paralyzed = now.paralyzed && (isSessile(this.target.monster) || !dice.chance(1, 10));
      return tally(Number(lands), { asleep, paralyzed });
    });
    this.flights[place] = flight;
    return flight;
  }

  private flightAfter(now: Tally): Odds<Tally> {
    const { values, weights, total } = this.flight(now);
    return new Odds(
      values.map((next) => tally(now.hits + next.hits, next)),
      weights,
      total,
    );
  }

  /** As if no missile could kill. */
  tallies(start: Condition): Odds<Tally> {
    const { shots } = this.multishot;
    const after = [this.flight(start)];
    for (let fired = 1; fired < highest(shots); fired++)
      after.push(at(after, fired - 1).flatMap((now) => this.flightAfter(now)));
    return shots.flatMap((count) => at(after, count - 1));
  }
}
