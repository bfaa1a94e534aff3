// Who moves when: allmain.c moveloop (moveloop_core and u_calc_moveamt in 5.0.0).
import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { ACTION } from "../threat/speed.ts";

export type Speed = "normal" | "fast" | "very-fast";

export interface OrderRules {
  /** Your movement points for one turn. */
  readonly gains: Readonly<Record<Speed, Odds<number>>>;
  /** Holding this many, you move before its next round. */
  readonly cutIn: number;
}

/** The points that each side gains in a turn. */
export interface Pace extends Pick<OrderRules, "cutIn"> {
  readonly yours: Odds<number>;
  readonly its: Odds<number>;
}

/** The points that each side holds as you are about to attack. */
export interface Points {
  readonly yours: number;
  readonly its: number;
}

const newTurn = ({ yours, its }: Points, pace: Pace, dice: Dice): Points => ({
  yours: yours + dice.pick(pace.yours),
  its: its + dice.pick(pace.its),
});

export const firstTurn = (pace: Pace, dice: Dice): Points => newTurn({ yours: 0, its: 0 }, pace, dice);

/** The rounds that it takes between this attack of yours and the next. */
export function reply(before: Points, pace: Pace, dice: Dice): { readonly rounds: number; readonly points: Points } {
  const yours = before.yours - ACTION;
  const rounds = Math.min(Math.floor(before.its / ACTION), yours >= pace.cutIn ? 1 : Infinity);
  const left = { yours, its: before.its - rounds * ACTION };
  return { rounds, points: yours >= ACTION ? left : newTurn(left, pace, dice) };
}
