// spell.c cursed_book: what a book that is too hard does to its reader.
import { type Amount, between, d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Message } from "../shared/message.ts";
import { READING_MESSAGES as SAYS } from "./messages.ts";

export const READER_STATUS = [
  ...["lenses", "confused", "gloves", "dull"],
  ...["poison-resistance", "magic-resistance", "sleep-resistance", "half-physical"],
] as const;
export type ReaderStatus = ReadonlySet<(typeof READER_STATUS)[number]>;

/** A book of level L has the first L of these. */
const BAD_EFFECTS = ["teleported", "aggravated", "blinded", "robbed", "confused", "poisoned", "exploded"] as const;
export type BadEffect = (typeof BAD_EFFECTS)[number];

export const CONFUSION = between(16, 22);

export interface BackfireRules {
  readonly blindness: Amount;
  readonly robbed: Message;
  /** What half physical damage leaves of the explosion. */
  readonly softened: (damage: Amount) => Amount;
}

export interface Backfire {
  readonly effect: BadEffect;
  readonly line: Message;
  readonly damage?: Amount;
  readonly strength?: Amount;
}

function poison(status: ReaderStatus): Pick<Backfire, "damage" | "strength"> {
  if (status.has("gloves")) return {};
  return status.has("poison-resistance")
    ? { damage: d(1, 6), strength: between(1, 2) }
    : { damage: d(1, 10), strength: between(3, 6) };
}

function explosion(status: ReaderStatus, { softened }: BackfireRules): Omit<Backfire, "effect"> {
  if (status.has("magic-resistance")) return { line: SAYS.unharmed };
  const blast = d(1, 10).times(2).plus(5);
  return { line: SAYS.exploded, damage: status.has("half-physical") ? softened(blast) : blast };
}

export function backfire(level: number, status: ReaderStatus, rules: BackfireRules, dice: Dice): Backfire {
  const effect = dice.among(BAD_EFFECTS.slice(0, level));
  if (effect === "exploded") return { effect, ...explosion(status, rules) };
  if (effect === "poisoned") return { effect, line: SAYS.poisoned, ...poison(status) };
  return { effect, line: effect === "robbed" ? rules.robbed : SAYS[effect] };
}
