import type { Amount } from "../../odds/amount.ts";
import { tableDice } from "../../tables/dice.ts";

/** The tables spell dice in a few hundred ways, so this stays small. */
const parsed = new Map<string, Amount>();

/** Dice as the tables write them, read once, as every blow asks for them. */
export function diceIn(text = "0"): Amount {
  const dice = parsed.get(text) ?? tableDice(text);
  parsed.set(text, dice);
  return dice;
}
