// Volleys played out with real dice, until the monster dies.
import { oddsOf } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Condition, conditionOf } from "../attack/fighter.ts";
import { MOST_ACTIONS } from "../attack/lasting.ts";
import { FATAL, type Wound } from "../attack/wound.ts";
import type { Foe } from "../combat/foe.ts";
import type { Volley } from "./volley.ts";

export interface Loosed {
  readonly shots: number;
  /** Those of the missiles that landed. */
  readonly wounds: readonly Wound[];
  readonly damage: number;
}

export interface Played {
  readonly hp: number;
  readonly volleys: readonly Loosed[];
  readonly died: boolean;
}

export function play(volley: Volley, foes: Odds<Foe>, dice: Dice): Played {
  const hp = dice.pick(oddsOf(dice.pick(foes).hp));
  const volleys: Loosed[] = [];
  let now: Condition = conditionOf(volley.target);
  let left = hp;
  while (left > 0 && volleys.length < MOST_ACTIONS) {
    const shots = dice.pick(volley.multishot.shots);
    const wounds: Wound[] = [];
    for (let fired = 0; fired < shots && !wounds.includes(FATAL); fired++) {
      const next = dice.pick(volley.flight(now));
      if (next.hits) wounds.push(dice.pick(volley.wound));
      now = next;
    }
    const damage = wounds.reduce((total, wound) => total + wound, 0);
    volleys.push({ shots, wounds, damage });
    left -= damage;
  }
  return { hp, volleys, died: left <= 0 };
}
