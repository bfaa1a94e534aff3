// How far gone a corpse is: eat.c eatcorpse and mon.c make_corpse.
import type { Beatitude } from "../../hero/gear.ts";
import { clamp } from "../../lists.ts";
import { Odds } from "../../odds/odds.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import type { EatingRules, Serving } from "./meal.ts";

/** A stale corpse usually makes you ill, and a foul one is tainted. */
export type Decay = "sound" | "stale" | "foul";

const [STALE, FOUL] = [4, 6];
const [LEAST_DIVISOR, MOST_DIVISOR] = [10, 29];
const DIVISORS = MOST_DIVISOR - LEAST_DIVISOR + 1;
const BIAS: Readonly<Record<Beatitude, number>> = { blessed: -2, uncursed: 0, cursed: 2 };

export function decayOf({ corpse, age, buc }: Serving, rules: EatingRules): Odds<Decay> {
  if (rules.neverRots(corpse)) return Odds.certain("sound");
  // The age is divided by a roll, and these many of the rolls leave at least so much rot.
  const reaching = (rot: number): number => clamp(Math.floor(age / (rot - BIAS[buc])) - LEAST_DIVISOR + 1, 0, DIVISORS);
  const [foul, stale] = [reaching(FOUL), reaching(STALE)];
  return Odds.weighted([
    ["foul", foul],
    ["stale", stale - foul],
    ["sound", DIVISORS - stale],
  ]);
}

/** The greatest age at which no roll makes a corpse foul. */
export const lastUntaintedAge = (buc: Beatitude): number => (FOUL - BIAS[buc]) * LEAST_DIVISOR - 1;

/** The least age at which every roll does. */
export const surelyTaintedAge = (buc: Beatitude): number => (FOUL - BIAS[buc]) * MOST_DIVISOR;

/** How old this monster's corpse already is when it drops. */
export const headStartOf = (monster: Monster, rules: EatingRules): number =>
  (hasTrait(monster, "undead") && monster.corpseAs) || rules.dropOwnCorpseOld.includes(monster.name)
    ? rules.headStart
    : 0;
