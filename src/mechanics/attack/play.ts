// One fight played out, swing by swing, against a monster that does not fight back.
import { oddsOf } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Foe } from "../combat/foe.ts";
import { conditionOf } from "./fighter.ts";
import { wounded } from "./kill.ts";
import { MOST_ACTIONS } from "./lasting.ts";
import type { Melee, Swing } from "./swing.ts";
import { damageOf } from "./wound.ts";

export interface PlayedSwing extends Pick<Swing, "hits" | "effect"> {
  readonly damage: number;
  readonly hurt: number | "fatal";
}

export interface Played {
  readonly hp: number;
  readonly swings: readonly PlayedSwing[];
  readonly died: boolean;
}

export function play(melee: Melee, foes: Odds<Foe>, dice: Dice): Played {
  const foe = dice.pick(foes);
  const start = dice.pick(oddsOf(foe.hp));
  const swings: PlayedSwing[] = [];
  let it = { hp: start, maximum: start, level: foe.level };
  let now = conditionOf(melee.target);
  while (it.hp > 0 && swings.length < MOST_ACTIONS) {
    const { hits, blows, next, hurt, effect } = melee.swing(dice, it.level, now);
    let damage = 0;
    for (const rolled of blows.map((blow) => dice.pick(blow))) {
      it = wounded(it, rolled, melee.rules.sparesMaximum);
      damage += damageOf(rolled);
    }
    swings.push({ hits, damage, effect, hurt: hurt === "fatal" ? hurt : dice.pick(oddsOf(hurt)) });
    now = next;
  }
  return { hp: start, swings, died: it.hp <= 0 };
}
