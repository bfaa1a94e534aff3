// One volley, missile by missile.
import { at } from "../../lists.ts";
import { highest, sorted } from "../../odds/arithmetic.ts";
import type { Chance } from "../../odds/chance.ts";
import { type Dice, explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Condition, conditionOf, type Target } from "../attack/fighter.ts";
import type { Blow, Term } from "../attack/rules.ts";
import { facesUpTo, MISS, totalOf } from "../attack/to-hit.ts";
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

function tally(hits: number, { asleep, paralyzed }: Condition): Tally {
  const key = 4 * hits + 2 * Number(paralyzed) + Number(asleep);
  tallies[key] ??= { hits, asleep, paralyzed };
  return tallies[key];
}

export class Volley {
  readonly multishot: Multishot;
  readonly blow: Blow;
  /** Of one missile that lands. */
  readonly wound: Odds<Wound>;
  private readonly flights = new Map<Tally, Odds<Tally>>();

  constructor(
    readonly shooter: Shooter,
    readonly target: Target,
    readonly rules: FireRules,
  ) {
    this.multishot = rules.multishot(shooter);
    this.blow = blowOf(shooter, target, rules);
    this.wound = sorted(impactOf(this.blow, rules));
  }

  terms(now: Condition = conditionOf(this.target)): Term[] {
    return missileTerms(this.shooter, this.target, now, this.rules);
  }

  toHit(now?: Condition): Chance {
    return facesUpTo(totalOf(this.terms(now))).chance((face) => face !== MISS);
  }

  /** One missile. Being aimed at may free the monster, but only for the next. */
  flight(now: Condition): Odds<Tally> {
    const known = this.flights.get(tally(0, now));
    if (known) return known;
    const toHit = this.toHit(now).reduced();
    const flight = explore((dice: Dice) => {
      const lands = dice.happens(toHit);
      const asleep = now.asleep && !lands && !dice.happens(this.rules.missWakes);
      const paralyzed = now.paralyzed && (isSessile(this.target.monster) || !dice.chance(1, 10));
      return tally(Number(lands), { asleep, paralyzed });
    });
    this.flights.set(tally(0, now), flight);
    return flight;
  }

  /** As if no missile could kill. */
  tallies(start: Condition): Odds<Tally> {
    const { shots } = this.multishot;
    const after = [Odds.certain(tally(0, start))];
    for (let fired = 0; fired < highest(shots); fired++)
      after.push(at(after, fired).flatMap((now) => this.flight(now).map((next) => tally(now.hits + next.hits, next))));
    return shots.flatMap((count) => at(after, count));
  }
}
