// One fight, played out move by move.

import { oddsOf } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Body, wounded } from "../attack/kill.ts";
import type { Melee } from "../attack/swing.ts";
import { FATAL } from "../attack/wound.ts";
import type { Duel } from "./duel.ts";
import { firstTurn, reply } from "./order.ts";

export interface Move {
  readonly by: "you" | "it";
  /** `FATAL` for an outright kill. */
  readonly damage: number;
  /** The HP that the other side has after it. */
  readonly left: number;
}

export interface Played {
  readonly foeHp: number;
  readonly moves: readonly Move[];
  /** Yours, at the end. */
  readonly hp: number;
  readonly attacks: number;
  readonly end: "won" | "lost" | "unfinished";
}

const MOST_ATTACKS = 2000;

function attacked(before: Body, melee: Melee, dice: Dice): Body {
  let it = before;
  for (const blow of melee.swing(dice, it.level).blows) {
    it = wounded(it, dice.pick(blow), melee.rules.sparesMaximum);
    if (it.hp <= 0) break;
  }
  return it;
}

export function play(duel: Duel, dice: Dice): Played {
  const foe = dice.pick(duel.foes);
  const foeHp = dice.pick(oddsOf(foe.hp));
  const moves: Move[] = [];
  let it = { hp: foeHp, maximum: foeHp, level: foe.level };
  let [hp, held, attacks, points] = [duel.you.hp, false, 0, firstTurn(duel.pace, dice)];
  for (; hp && it.hp > 0 && attacks < MOST_ATTACKS; attacks++) {
    const before = it.hp;
    it = attacked(it, duel.melee, dice);
    moves.push({ by: "you", damage: before - it.hp, left: Math.max(0, it.hp) });
    const next = reply(points, duel.pace, dice);
    points = next.points;
    for (let i = 0; i < next.rounds && hp && it.hp > 0; i++) {
      const { amount, state } = dice.pick(duel.round(foe)(held));
      const damage = amount === "fatal" ? FATAL : amount;
      [hp, held] = [Math.max(0, hp - damage), state];
      moves.push({ by: "it", damage, left: hp });
    }
  }
  return { foeHp, moves, hp, attacks, end: !hp ? "lost" : it.hp > 0 ? "unfinished" : "won" };
}
