import { at, present } from "../lists.ts";
import { fractionsOver } from "../odds/chance.ts";
import { explore, type Rule } from "../odds/dice.ts";
import type { Odds } from "../odds/odds.ts";
import { lineChances, type Outcome, oddsOfValue, type Settled, settle } from "../odds/outcome.ts";
import { SeededDice } from "../odds/seeded.ts";
import { capitalized, firstFew } from "../words.ts";
import type { Card, Figures, Row } from "./card.ts";
import { percent } from "./numbers.ts";

/** One outcome in a player's words. */
export interface Description extends Pick<Card, "tone" | "warnings" | "inputs"> {
  readonly effect: string;
  readonly quote?: string;
}

export interface Forecast<O extends Outcome> extends Pick<Card, "title" | "wiki" | "inputs"> {
  readonly rule: Rule<O>;
  readonly describe: (outcome: O) => Description;
  /** The answer. Unless it brings its own rows, they come from `describe`. */
  readonly summarize: (outcomes: Odds<O>) => Omit<Card, "title">;
}

export function fractions({ values, weights, total }: Odds<Settled>): Record<string, string> {
  const print = fractionsOver(total);
  const table: Record<string, string> = {};
  values.forEach((value, i) => {
    table[value] = print(at(weights, i));
  });
  return table;
}

export function figuresOf(outcomes: Odds<Outcome>): Figures {
  const quantities = Object.keys(at(outcomes.values, 0).values);
  const oddsFor = (name: string): Odds<Settled> => oddsOfValue(outcomes, ({ values }) => values[name] ?? "none");
  return {
    odds: Object.fromEntries(quantities.map((name) => [name, fractions(oddsFor(name))])),
    messages: [...lineChances(outcomes)].map(([text, chance]) => ({ text, chance: String(chance) })),
  };
}

/** Likeliest first, with outcomes that read the same merged. */
export function rowsOf<O>(outcomes: Odds<O>, describe: (outcome: O) => Description): Row[] {
  const merged = outcomes.map((outcome) => {
    const { effect, quote = "" } = describe(outcome);
    return `${effect}\n${quote}`;
  });
  return merged.ranked().map(([text, chance]) => {
    const [effect = "", quote] = text.split("\n");
    return { chance, effect: capitalized(effect), quote };
  });
}

/** "Sting 9.5%, Orcrist 1.5%, 6 more", leaving out the value "none". */
export function likeliest(odds: Odds<Settled>, most: number): string {
  const ranked = odds.ranked().filter(([value]) => value !== "none");
  return firstFew(
    ranked.map(([value, chance]) => `${value} ${percent(chance)}`),
    most,
  );
}

/** A random mechanic's card: its exact odds, or with a seed, one play of the same rule. */
export function forecast<O extends Outcome>(seed: string | undefined, spec: Forecast<O>): Card {
  const { title, wiki, inputs, rule, describe } = spec;
  if (seed === undefined) {
    const outcomes = explore(rule);
    const summary = spec.summarize(outcomes);
    const rows = summary.rows ?? rowsOf(outcomes, describe);
    const transcript = rows.length === 1 ? present([rows[0]?.quote]) : undefined;
    const figures = (): Figures => figuresOf(outcomes);
    return { title, wiki, inputs, transcript, figures, ...summary, rows: rows.length > 1 ? rows : undefined };
  }
  const dice = new SeededDice(seed);
  const played = rule(dice);
  const values = settle(played, dice);
  const { effect, quote: _, ...extras } = describe({ ...played, values });
  return {
    title,
    wiki,
    inputs,
    ...extras,
    lead: `${capitalized(effect)}.`,
    transcript: played.says,
    roll: { seed, values, messages: played.says },
    figures: () => figuresOf(explore(rule)),
  };
}
