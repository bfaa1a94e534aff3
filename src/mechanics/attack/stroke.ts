// What aiming at a monster does to its sleep and paralysis: uhitm.c find_roll_to_hit and mon_maybe_unparalyze.
import type { Dice } from "../../odds/dice.ts";
import type { Condition, Fighter } from "./fighter.ts";
import type { AttackRules } from "./rules.ts";

type Step = AttackRules["stroke"];

const staysParalyzed = ({ paralyzed }: Condition, dice: Dice): boolean => paralyzed && !dice.chance(1, 10);
const roused = (now: Condition, dice: Dice): Condition => ({ asleep: false, paralyzed: staysParalyzed(now, dice) });

export const wieldsCleaver = ({ main }: Fighter): boolean => main.weapon?.artifact?.name === "Cleaver";

export const rousesOnce: Step = (now, dice, _, first) => first ?? { aimedAt: now, after: roused(now, dice) };

/** Cleaver alone is aimed twice, and the first aim is thrown away. */
export const rousesEachRoll: Step = (now, dice, fighter) => {
  const aimedAt = wieldsCleaver(fighter) && !fighter.off ? roused(now, dice) : now;
  return { aimedAt, after: roused(aimedAt, dice) };
};

export const letsSleep: Step = (now, dice) => ({
  aimedAt: now,
  after: { asleep: now.asleep, paralyzed: staysParalyzed(now, dice) },
});
