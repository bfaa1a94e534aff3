// One fight, played out move by move.

import { oddsOf } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { spared } from "../attack/kill.ts";
import type { Melee } from "../attack/swing.ts";
import { drainOf, FATAL, forceOf } from "../attack/wound.ts";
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

interface Body {
  readonly hp: number;
  readonly maximum: number;
  readonly level: number;
}

const MOST_ATTACKS = 2000;

function attacked(before: Body, melee: Melee, dice: Dice): Body & { readonly damage: number } {
  let [{ hp, maximum, level }, damage] = [before, 0];
  for (const blow of melee.swing(dice, level).blows) {
    const rolled = dice.pick(blow);
    const wound = melee.rules.sparesMaximum ? spared(rolled, maximum, level) : rolled;
    if (drainOf(rolled)) level--;
    maximum -= drainOf(wound);
    const loss = Math.max(forceOf(wound), hp - maximum);
    [hp, damage] = [Math.max(0, hp - loss), damage + loss];
    if (!hp) break;
  }
  return { hp, maximum, level, damage };
}

export function play(duel: Duel, dice: Dice): Played {
  const foe = dice.pick(duel.foes);
  const foeHp = dice.pick(oddsOf(foe.hp));
  const moves: Move[] = [];
  let it = { hp: foeHp, maximum: foeHp, level: foe.level, damage: 0 };
  let [hp, held, attacks, points] = [duel.you.hp, false, 0, firstTurn(duel.pace, dice)];
  for (; hp && it.hp && attacks < MOST_ATTACKS; attacks++) {
    it = attacked(it, duel.melee, dice);
    moves.push({ by: "you", damage: it.damage, left: it.hp });
    const next = reply(points, duel.pace, dice);
    points = next.points;
    for (let i = 0; i < next.rounds && hp && it.hp; i++) {
      const { amount, state } = dice.pick(duel.round(foe)(held));
      const damage = amount === "fatal" ? FATAL : amount;
      [hp, held] = [Math.max(0, hp - damage), state];
      moves.push({ by: "it", damage, left: hp });
    }
  }
  return { foeHp, moves, hp, attacks, end: !hp ? "lost" : it.hp ? "unfinished" : "won" };
}
