// How often a monster acts: mon.c mcalcmove.

import { range } from "../../lists.ts";
import { Odds } from "../../odds/odds.ts";
import type { Attacker, ThreatRules } from "./scene.ts";

/** What one action costs. */
export const ACTION = 12;

type Mover = Pick<Attacker, "monster" | "status">;

export function speedOf({ monster: { speed }, status }: Mover, rules: ThreatRules): number {
  if (status.has("slow")) return rules.slowed(speed);
  return status.has("fast") ? Math.floor((4 * speed + 2) / 3) : speed;
}

/** The movement points that it gains each turn. */
export const pointsOf = (mover: Mover, rules: ThreatRules): Odds<number> => rules.pointsAt(speedOf(mover, rules));

export function roundedAtRandom(speed: number): Odds<number> {
  const rest = speed % ACTION;
  return Odds.weighted([
    [speed - rest, ACTION - rest],
    [speed - rest + ACTION, rest],
  ]);
}

/** Its rounds on each of so many turns. Points are either steady or whole actions, so the remainder is known. */
export function roundsByTurn(turns: number, mover: Mover, rules: ThreatRules): Odds<number>[] {
  const { values, weights, total } = pointsOf(mover, rules);
  return range(1, turns).map((turn) => {
    const rounds = values.map(
      (points) => Math.floor((turn * points) / ACTION) - Math.floor(((turn - 1) * points) / ACTION),
    );
    return new Odds(rounds, weights, total);
  });
}
