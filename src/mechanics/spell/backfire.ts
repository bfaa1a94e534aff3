// spell.c cursed_book: what a book that is too hard does to its reader.
import { type Amount, between, d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Message } from "../shared/message.ts";
import { READING_MESSAGES as SAYS } from "./messages.ts";

export const READER_STATUS = [
  ...["lenses", "confused", "gloves", "dull"],
  ...["poison-resistance", "magic-resistance", "sleep-resistance", "half-physical"],
] as const;
export type ReaderWord = (typeof READER_STATUS)[number];
export type ReaderStatus = ReadonlySet<ReaderWord>;

/** A book of level L has the first L of these. */
const BAD_EFFECTS = ["teleported", "aggravated", "blinded", "robbed", "confused", "poisoned", "exploded"] as const;
export type BadEffect = (typeof BAD_EFFECTS)[number];

export const CONFUSION = between(16, 22);

export interface BackfireRules {
  readonly blindness: Amount;
  readonly robbed: Message;
  /** Whether half physical damage halves the explosion. */
  readonly softens?: boolean;
}

export interface Backfire {
  readonly effect: BadEffect;
  readonly line: Message;
  readonly damage?: Amount;
  readonly strength?: Amount;
}

const BLAST = d(1, 10).times(2).plus(5);
const POISON: Backfire = { effect: "poisoned", line: SAYS.poisoned, damage: d(1, 10), strength: between(3, 6) };
const RESISTED_POISON: Backfire = { ...POISON, damage: d(1, 6), strength: between(1, 2) };

export function backfire(level: number, status: ReaderStatus, rules: BackfireRules, dice: Dice): Backfire {
  const effect = dice.among(BAD_EFFECTS.slice(0, level));
  if (effect === "exploded") {
    if (status.has("magic-resistance")) return { effect, line: SAYS.unharmed };
    return {
      effect,
      line: SAYS.exploded,
      damage: rules.softens && status.has("half-physical") ? BLAST.halvedUp() : BLAST,
    };
  }
  if (effect === "poisoned" && !status.has("gloves")) return status.has("poison-resistance") ? RESISTED_POISON : POISON;
  return { effect, line: effect === "robbed" ? rules.robbed : SAYS[effect] };
}
