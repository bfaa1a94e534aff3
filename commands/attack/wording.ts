// The phrases of an attack's answer.
import { gearText } from "../../src/hero/gear.ts";
import { present } from "../../src/lists.ts";
import { conditionOf, type Hand, isShade } from "../../src/mechanics/attack/fighter.ts";
import type { Prospect } from "../../src/mechanics/attack/prospect.ts";
import type { Term } from "../../src/mechanics/attack/rules.ts";
import type { Melee } from "../../src/mechanics/attack/swing.ts";
import { meleeTerms, SIDES, totalOf } from "../../src/mechanics/attack/to-hit.ts";
import { actionsFor, type Lasting, MOST_ACTIONS } from "../../src/mechanics/attack/until-dead.ts";
import { FATAL } from "../../src/mechanics/attack/wound.ts";
import { highest, lowest, sorted } from "../../src/odds/arithmetic.ts";
import { mean } from "../../src/odds/spread.ts";
import { ends, percent, span } from "../../src/reply/numbers.ts";
import { counted, signed } from "../../src/words.ts";

export const heldText = ({ weapon }: Hand): string => (weapon ? gearText(weapon) : "bare hands");

/** "dead in 2 swings (90%: 1 to 3)" */
export function lastingText(lasting: Lasting, action = "swing"): string {
  const [low, median, high] = [0.05, 0.5, 0.95].map((share) => actionsFor(lasting, share));
  if (!low || !median) return `likely alive after ${MOST_ACTIONS} ${action}s`;
  const usual = `dead in ${counted(median, action)}`;
  if (!high) return `${usual} (90%: ${low} to over ${MOST_ACTIONS})`;
  if (low < high) return `${usual} (90%: ${span(low, high)})`;
  return (lasting.chances[median] ?? 0) > 1 - 1e-12 ? usual : `nearly always ${usual}`;
}

const termsOf = (hand: Hand, { fighter, target, rules }: Melee): Term[] =>
  meleeTerms(hand, fighter, target, conditionOf(target), rules);

/** Why no swing can harm it, if none can. */
export function whyUnharmed({ melee, swings, damage, lasting }: Prospect): string | undefined {
  if (highest(damage) > 0 || lasting.more < 0.5) return undefined;
  const { fighter, target, rules } = melee;
  if (swings.values.every(({ hits }) => hits === 0)) {
    const short = 2 - highest(totalOf(termsOf(fighter.main, melee)));
    return `You cannot hit it: even a roll of 1 needs ${signed(short)} more to hit.`;
  }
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
  const harms = (n: number): boolean => n > 0 && n !== FATAL;
  const range = damage.values.some(harms) ? `, for ${ends(damage.where(harms))}` : "";
  const hits = swings.values.some(({ hits }) => hits > 1) ? "to hit at least once" : "to hit";
  return whyUnharmed(prospect) ?? `${hit} ${hits}${range}; ${lastingText(lasting)}.`;
}

/** Misses count, and outright kills do not. */
export const averageDamage = ({ damage }: Prospect): number =>
  lowest(damage) === FATAL ? 0 : mean(damage.where((n) => n !== FATAL));

/** "its AC +3, level +10, base +1 = 14" */
export function termsText(terms: readonly Term[], hits: "under" | "at most"): string {
  const parts = terms.map(({ name, value, rolled }) =>
    rolled ? `${name} +${ends(sorted(rolled))}` : value !== 0 && `${name} ${signed(value)}`,
  );
  const total = totalOf(terms);
  const spare = lowest(total) - SIDES - Number(hits === "under");
  const waste = spare < 0 ? "" : `. More is wasted${spare ? `: ${spare} to spare` : ""}`;
  return `d20 ${hits} ${ends(total)} (${present(parts).join(", ")})${waste}`;
}

export const sumText = (hand: Hand, melee: Melee): string => termsText(termsOf(hand, melee), "under");
