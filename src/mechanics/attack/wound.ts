// What a blow that lands does, as one number, so that equal wounds merge in an `Odds`.
import type { Odds } from "../../odds/odds.ts";

/** Plain damage, unless the blow drains a level or is one of the two below. */
export type Wound = number;

/** An outright kill. It stays one whatever is added to it. */
export const FATAL = Number.POSITIVE_INFINITY;
/** An artifact ended the blow with no harm done. */
export const FIZZLED = -1;

const DRAIN_UNIT = 4096;

export const draining = (damage: number, drain: number): Wound => damage + drain * DRAIN_UNIT;

/** What it takes off the monster's maximum HP, along with a level. */
export const drainOf = (wound: Wound): number => (wound === FATAL || wound < 0 ? 0 : Math.floor(wound / DRAIN_UNIT));

/** All of a blow's wounds drain, or none. */
export const isDraining = (blow: Odds<Wound>): boolean => drainOf(blow.values[0] as Wound) > 0;

export const forceOf = (wound: Wound): number => Math.max(0, wound - drainOf(wound) * DRAIN_UNIT);

/** The HP that an unhurt monster loses: it cannot keep more than its new maximum. */
export const damageOf = (wound: Wound): number => Math.max(forceOf(wound), drainOf(wound));
