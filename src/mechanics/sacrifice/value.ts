// What a corpse is worth, and what that buys at your own altar: pray.c dosacrifice (5.0.0: sacrifice_value, offer_corpse).

import type { HeroAlignment } from "../../hero/hero.ts";
import { alignmentOf } from "../../hero/hero.ts";
import { hasTrait, type Monster, type Race } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { leaningOf, luckAfter, type Standing } from "../gods/standing.ts";
import type { Corpse, SacrificeRules } from "./rules.ts";

export const FRESH_FOR = 50;
export const MOST_ABSOLVED = 24;

export function plainCorpse(difficulty: number, age = 0, eaten = 0): Corpse {
  return { name: "monster", difficulty, age, eaten, neverAges: false, petrifies: false, undead: false };
}

/** A fresh, whole corpse of this species, as a hero of this race would offer it. */
export function speciesCorpse(monster: Monster, rules: SacrificeRules, tables: Tables, race?: Race): Corpse {
  const blood = hasTrait(monster, "human") ? "human" : hasTrait(monster, "elf") ? "elven" : race?.adjective;
  return {
    name: monster.name,
    species: monster,
    leftBy: undefined,
    difficulty: monster.difficulty ?? 0,
    age: 0,
    eaten: 0,
    neverAges: rules.keeps.includes(monster.name),
    petrifies: hasTrait(monster, "petrifies on touch"),
    undead: hasTrait(monster, "undead"),
    unicorn: hasTrait(monster, "unicorn") ? alignmentOf(monster.alignment) : undefined,
    kin: race && rules.isKin(monster, race, tables) ? blood : undefined,
  };
}

export const isStale = (corpse: Corpse): boolean => corpse.age > FRESH_FOR && !corpse.neverAges;

export const shareLeft = (value: number, eaten: number): number =>
  Math.max(1, Math.floor((value * (100 - eaten)) / 100));

export const freshValue = ({ difficulty, eaten }: Corpse): number => shareLeft(difficulty + 1, eaten);

const isSpurned = ({ species }: Corpse, rules: SacrificeRules): boolean =>
  Boolean(species && rules.isWorthless?.(species));

/** Before the bonuses for unicorns and undead. */
export const baseValue = (corpse: Corpse, rules: SacrificeRules): number =>
  isSpurned(corpse, rules) ? 0 : isStale(corpse) ? rules.staleValue(corpse) : freshValue(corpse);

export const VALUE_PER_ANGER = { lawful: 8, neutral: 8, chaotic: 12, unaligned: 16 } as const;

export const angerRelief = (value: number, alignment: HeroAlignment): number =>
  Math.floor(value / VALUE_PER_ANGER[alignment]);

export const timeoutRelief = (value: number, alignment: HeroAlignment): number =>
  Math.floor(leaningOf(alignment) === "chaotic" ? (value * 125) / 6 : (value * 25) / 2);

export const fullLuckGain = (_luck: number, value: number): number => Math.floor((value * 5) / 24);

export const luckGainUpToValue = (luck: number, value: number): number =>
  Math.max(0, Math.min(fullLuckGain(luck, value), value - luck));

export const luckAfterOffering = (luck: number, value: number, rules: SacrificeRules): number =>
  Math.max(0, luckAfter(luck, rules.luckGain(luck, value)));

export type Debt = "anger" | "record" | "timeout";

/** An offering pays off one debt, the first of these, before it can earn anything. */
export function firstDebt({ anger, record, timeout }: Standing): Debt | undefined {
  return anger > 0 ? "anger" : record < 0 ? "record" : timeout > 0 ? "timeout" : undefined;
}

/** Progress on anger or the timeout lifts bad Luck by 1, and clearing either lifts it to 0. */
export function repay(standing: Standing, debt: Debt, value: number): { left: number; luck: number } {
  const { luck, record, alignment } = standing;
  if (debt === "record") return { left: Math.min(0, record + Math.min(value, MOST_ABSOLVED)), luck };
  const relief = (debt === "anger" ? angerRelief : timeoutRelief)(value, alignment);
  const left = Math.max(0, standing[debt] - relief);
  return { left, luck: luck >= 0 || relief === 0 ? luck : left === 0 ? 0 : luck + 1 };
}
