// The exact odds of a donation. A fortune buys thousands of tries, too many to walk as a tree.

import { sorted } from "../../odds/arithmetic.ts";
import { advance, type Weights } from "../../odds/chain.ts";
import { explore } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { afterTry, type DonationRules, type Donor, type Gift, giftAt, type Result } from "./donation.ts";

export interface Prospects {
  readonly gifts: Odds<Gift>;
  readonly points: Odds<number>;
  readonly results: Odds<Result>;
}

/** One countdown serves every number of tries: each joins it when that many are left. */
function pointsAfter(start: number, tries: Odds<number>): Odds<number> {
  const known = new Map<number, Odds<number>>();
  const movesFrom = (points: number): Odds<number> => {
    const moves = known.get(points) ?? explore((dice) => afterTry(points, dice));
    known.set(points, moves);
    return moves;
  };
  const joining = new Map(tries.entries().map(([count, { ways }]) => [count, ways]));
  let weights: Weights<number> = new Map();
  let unit = 1n;
  for (let left = Math.max(...tries.values); ; left--) {
    const joins = joining.get(left);
    if (joins) weights.set(start, (weights.get(start) ?? 0n) + joins * unit);
    if (!left) return sorted(Odds.weighted(weights));
    const [next, scale] = advance(weights, movesFrom);
    [weights, unit] = [next, unit * scale];
  }
}

export function prospectsOf(donor: Donor, rules: DonationRules): Prospects {
  const gifts = Odds.even(rules.bases(donor)).map((base) => giftAt(base, donor, rules));
  const points = pointsAfter(
    donor.protection,
    gifts.map(({ tries }) => tries),
  );
  const gained = points.chance((after) => after > donor.protection).ways;
  const unit = points.total / gifts.total;
  const others = gifts
    .map(({ result }) => result)
    .entries()
    .map(([result, { ways }]) => [result, ways * unit - (result === "generous" ? gained : 0n)] as const);
  return { gifts, points, results: Odds.weighted<Result>([["protection", gained], ...others]) };
}
