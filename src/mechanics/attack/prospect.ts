// Everything that is asked about one hero's melee against one monster.
import { at } from "../../lists.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Foe } from "../combat/foe.ts";
import { HIGHEST_LEVEL } from "../monster/hit-points.ts";
import { conditionOf } from "./fighter.ts";
import { chanceToKill, damageOdds } from "./kill.ts";
import type { Melee, Swing } from "./swing.ts";
import { type Lasting, untilDead } from "./until-dead.ts";

export interface Prospect {
  readonly melee: Melee;
  readonly swings: Odds<Swing>;
  readonly damage: Odds<number>;
  readonly killed: Chance;
  readonly lasting: Lasting;
}

export function prospectOf(melee: Melee, foes: Odds<Foe>): Prospect {
  const { rules, target } = melee;
  // Those whose level is drawn have no passive attack and at least two levels, so any of their levels will do.
  const swings = melee.swings(at(foes.values, 0).level);
  const damage = damageOdds(swings);
  const lasting = untilDead((now) => melee.swings(HIGHEST_LEVEL, now), conditionOf(target), foes, rules);
  return { melee, swings, damage, killed: chanceToKill(swings, foes, rules, damage), lasting };
}
