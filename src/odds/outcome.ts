import { at } from "../lists.ts";
import { Amount } from "./amount.ts";
import { sorted } from "./arithmetic.ts";
import { Chance } from "./chance.ts";
import type { Dice } from "./dice.ts";
import { Odds, Tally } from "./odds.ts";

export type Settled = string | number;
export type Value = Settled | Amount;

/** One way for a mechanic to turn out: the lines that the game prints, and the quantities afterwards. */
export interface Outcome<Values = Readonly<Record<string, Value>>> {
  readonly says: readonly string[];
  readonly values: Values;
}

export const yesNo = (holds: boolean): "yes" | "no" => (holds ? "yes" : "no");

/** Cancels each part's total against its share first, which keeps thousands of weights short. */
function mixed(parts: Odds<Odds<Settled>>): Odds<Settled> {
  if (parts.values.length === 1) return at(parts.values, 0);
  const scales = Odds.proportional(
    parts.entries().map(([part, { ways }]) => [part, new Chance(ways, part.total).reduced()]),
  );
  const tally = new Tally<Settled>();
  scales.values.forEach(({ values, weights }, part) => {
    const ways = at(scales.weights, part);
    for (let i = 0; i < values.length; i++) tally.add(values[i] as Settled, (weights[i] as bigint) * ways);
  });
  return tally.odds();
}

/** The odds of one quantity, with its amounts spelled out. */
export function oddsOfValue<O>(outcomes: Odds<O>, read: (outcome: O) => number | Amount): Odds<number>;
export function oddsOfValue<O>(outcomes: Odds<O>, read: (outcome: O) => Value): Odds<Settled>;
export function oddsOfValue<O>(outcomes: Odds<O>, read: (outcome: O) => Value): Odds<Settled> {
  const amounts = new Map<string, Amount>();
  const merged = outcomes.map((outcome): Value => {
    const value = read(outcome);
    if (!(value instanceof Amount)) return value;
    if (!amounts.has(value.text)) amounts.set(value.text, value);
    return amounts.get(value.text) ?? value;
  });
  const odds = amounts.size
    ? mixed(merged.map((value) => (value instanceof Amount ? value.odds() : Odds.certain<Settled>(value))))
    : (merged as Odds<Settled>);
  return odds.values.every((value) => typeof value === "number") ? sorted(odds as Odds<number>) : odds;
}

/** Each line that can be printed, with the chance that it is. */
export function lineChances(outcomes: Odds<Outcome>): Map<string, Chance> {
  const lines = new Map<string, Chance>();
  for (const [{ says }, chance] of outcomes.entries()) {
    for (const line of new Set(says)) lines.set(line, chance.plus(lines.get(line) ?? Chance.NEVER));
  }
  return lines;
}

/** Rolls the amounts that an outcome left open. */
export function settle({ values }: Outcome, dice: Dice): Record<string, Settled> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value instanceof Amount ? dice.pick(value.odds()) : value]),
  );
}
