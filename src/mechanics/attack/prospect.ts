// Everything that is asked about one hero's melee against one monster.
import { at } from "../../lists.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Foe } from "../combat/foe.ts";
import { type Condition, conditionOf, placeOf } from "./fighter.ts";
import { chanceToKill, chanceToKillSparing, damageOdds } from "./kill.ts";
import { Lasting } from "./lasting.ts";
import type { Melee, Swing } from "./swing.ts";
import { siegeOf } from "./until-dead.ts";

export interface Prospect {
  readonly melee: Melee;
  readonly swings: Odds<Swing>;
  readonly damage: Odds<number>;
  readonly killed: Chance;
  readonly lasting: Lasting;
}

/** One action drains at most this many levels. */
const LEVELS_TO_SPARE = 2;

export function prospectOf(melee: Melee, foes: Odds<Foe>): Prospect {
  const { rules, target } = melee;
  // Those whose level is drawn have no passive attack and at least two levels, so any of their levels will do.
  const { level } = at(foes.values, 0);
  const start = conditionOf(target);
  const swings = melee.swings(level, start);
  const damage = damageOdds(swings);
  const killed = rules.sparesMaximum ? chanceToKillSparing(swings, damage, foes) : chanceToKill(damage, foes);
  const action = (now: Condition): Odds<Swing> =>
    level >= LEVELS_TO_SPARE && placeOf(now) === placeOf(start) ? swings : melee.swings(LEVELS_TO_SPARE, now);
  return { melee, swings, damage, killed, lasting: new Lasting(siegeOf(action, start, foes, rules)) };
}
