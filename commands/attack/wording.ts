// The phrases of an attack's answer.
import { gearText } from "../../src/hero/gear.ts";
import { type Hand, isShade } from "../../src/mechanics/attack/fighter.ts";
import { actionsFor, type Lasting, MOST_ACTIONS } from "../../src/mechanics/attack/lasting.ts";
import type { Prospect } from "../../src/mechanics/attack/prospect.ts";
import { type Aim, highestFace, SIDES } from "../../src/mechanics/attack/to-hit.ts";
import { unlessFatal } from "../../src/mechanics/attack/totals.ts";
import { FATAL } from "../../src/mechanics/attack/wound.ts";
import type { Foe } from "../../src/mechanics/combat/foe.ts";
import { oddsOf } from "../../src/odds/amount.ts";
import { highest, lowest } from "../../src/odds/arithmetic.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { mean } from "../../src/odds/spread.ts";
import { ends, percent, span } from "../../src/reply/numbers.ts";
import { counted, signed } from "../../src/words.ts";

export const heldText = ({ weapon }: Hand): string => (weapon ? gearText(weapon) : "bare hands");

/** "dead in 2 swings (90%: 1 to 3)" */
export function lastingText(lasting: Lasting, action = "swing"): string {
  const low = actionsFor(lasting, 0.05);
  const median = actionsFor(lasting, 0.5);
  const high = actionsFor(lasting, 0.95);
  if (!low || !median) return `likely alive after ${MOST_ACTIONS} ${action}s`;
  const usual = `dead in ${counted(median, action)}`;
  if (!high) return `${usual} (90%: ${low} to over ${MOST_ACTIONS})`;
  if (low < high) return `${usual} (90%: ${span(low, high)})`;
  return (lasting.on(median) ?? 0) > 1 - 1e-12 ? usual : `nearly always ${usual}`;
}

export function foeText({ values }: Odds<Foe>): string {
  const levels = values.map(({ level }) => level);
  const hps = values.map(({ hp }) => oddsOf(hp));
  const hp = span(Math.min(...hps.map(lowest)), Math.max(...hps.map(highest)));
  return `level ${span(Math.min(...levels), Math.max(...levels))}, ${hp} HP`;
}

export const cannotHit = ({ total, hits }: Aim): string =>
  `You cannot hit it: even a roll of 1 needs ${signed(1 - highestFace(highest(total), hits))} more to hit.`;

/** Why no swing can harm it, if none can. */
export function whyUnharmed({ melee, swings, damage, lasting }: Prospect): string | undefined {
  if (highest(damage) > 0 || lasting.more < 0.5) return undefined;
  const { fighter, target, rules } = melee;
  if (swings.values.every(({ hits }) => hits === 0)) return cannotHit(melee.aim(fighter.main));
  const needed = target.monster.enchantmentToHit ?? 0;
  const grade = rules.gradeOf?.({ weapon: fighter.main.weapon, fighter }) ?? needed;
  if (grade < needed)
    return `You cannot hurt it: that takes a ${signed(needed)} weapon, and yours counts as ${signed(grade)}.`;
  return `You cannot hurt it${isShade(target.monster) ? ": use a silver or blessed weapon on a shade" : " with that"}.`;
}

/** "85% to hit, for 10 to 24; dead in 2 swings (90%: 1 to 3)." */
export function answerOf(prospect: Prospect): string {
  const { swings, damage, lasting } = prospect;
  const hit = percent(swings.chance(({ hits }) => hits > 0));
  const least = damage.values.find((n) => n > 0) ?? FATAL;
  const range = least === FATAL ? "" : `, for ${span(least, highest(unlessFatal(damage)))}`;
  const hits = swings.values.some(({ hits }) => hits > 1) ? "to hit at least once" : "to hit";
  return whyUnharmed(prospect) ?? `${hit} ${hits}${range}; ${lastingText(lasting)}.`;
}

/** Misses count, and outright kills do not. */
export const averageDamage = ({ damage }: Prospect): number =>
  lowest(damage) === FATAL ? 0 : mean(unlessFatal(damage));

/** "its AC +3, level +10, base +1 = 14" */
export function aimText({ terms, total, hits }: Aim): string {
  const parts = terms
    .filter(({ value, rolled }) => rolled || value)
    .map(({ name, value, rolled }) => `${name} ${rolled ? `+${ends(rolled)}` : signed(value)}`);
  const spare = highestFace(lowest(total), hits) - SIDES;
  const waste = spare < 0 ? "" : `. More is wasted${spare ? `: ${spare} to spare` : ""}`;
  return `d20 ${hits} ${ends(total)} (${parts.join(", ")})${waste}`;
}
