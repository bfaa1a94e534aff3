import { at, present } from "../lists.ts";
import { Amount, type Quantity } from "../odds/amount.ts";
import { fractionsOver } from "../odds/chance.ts";
import { explore, type Rule } from "../odds/dice.ts";
import type { Odds } from "../odds/odds.ts";
import { lineChances, type Outcome, oddsOfValue, type Settled, settle, type Value } from "../odds/outcome.ts";
import { SeededDice } from "../odds/seeded.ts";
import { capitalized, firstFew, grouped } from "../words.ts";
import type { Card, Figures, Row } from "./card.ts";
import { barChart, type Mark } from "./chart.ts";
import { percent } from "./numbers.ts";

/** What the game prints is the point of a roll. */
export const ROOM_FOR_A_ROLL = 18;

export interface Spread {
  readonly quantity: string;
  readonly label: string;
  readonly mark?: Mark;
}

/** One outcome in a player's words. */
export interface Description extends Pick<Card, "tone" | "warnings" | "inputs"> {
  readonly effect: string;
  readonly detail?: string;
  readonly quote?: string;
}

export interface Summary extends Omit<Card, "title"> {
  /** The rows say more than the lead does, even if there is only one. */
  readonly keepsRows?: boolean;
}

export interface Forecast<O extends Outcome> extends Pick<Card, "title" | "wiki" | "inputs" | "assuming"> {
  readonly rule: Rule<O>;
  /** The quantity to chart, where it has a spread. */
  readonly spread?: Spread;
  readonly describe: (outcome: O) => Description;
  /** The answer. Unless it brings its own rows, they come from `describe`. */
  readonly summarize: (outcomes: Odds<O>) => Summary;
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
    const { effect, quote = "", detail = "" } = describe(outcome);
    return `${effect}\n${quote}\n${detail}`;
  });
  return merged.ranked().map(([text, chance]) => {
    const [effect = "", quote, detail = ""] = text.split("\n");
    return { chance, effect: capitalized(effect), quote, detail: capitalized(detail) };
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

/** Where the quantity is sometimes an amount, only those outcomes count: a 0 for "no damage" is no part of its spread. */
function chartOf(title: string, outcomes: Odds<Outcome>, spread: Spread | undefined): Card["chart"] {
  if (!spread) return undefined;
  const quantityOf = (outcome: Outcome): Value | undefined => outcome.values[spread.quantity];
  const all = outcomes.values.map(quantityOf);
  const hasAmounts = all.some((value) => value instanceof Amount);
  const counts = (value: Value | undefined): boolean =>
    hasAmounts ? value instanceof Amount : typeof value === "number";
  if (!hasAmounts && new Set(all.filter(counts)).size < 3) return undefined;
  return () =>
    barChart(
      title,
      all.every(counts) ? spread.label : `${spread.label}, when it applies`,
      oddsOfValue(outcomes.map(quantityOf).where(counts), (value) => value as Quantity),
      spread.mark,
    );
}

/** A random mechanic's card: its exact odds, or with a seed, one play of the same rule. */
export function forecast<O extends Outcome>(seed: string | undefined, spec: Forecast<O>): Card {
  const { title, wiki, inputs, assuming, rule, describe, spread } = spec;
  if (seed === undefined) {
    const outcomes = explore(rule);
    const summary = spec.summarize(outcomes);
    const rows = summary.rows ?? rowsOf(outcomes, describe);
    // One certain outcome is the lead itself.
    const isCertain = rows.length === 1 && rows[0]?.chance.certain;
    const transcript = isCertain ? present([rows[0]?.quote]) : undefined;
    const figures = (): Figures => figuresOf(outcomes);
    const card = { title, wiki, inputs, assuming, transcript, figures, chart: chartOf(title, outcomes, spread), rows };
    // Several times faster than a spread, as summaries come in so many shapes.
    return Object.assign(card, summary, { rows: isCertain && !summary.keepsRows ? undefined : rows });
  }
  const dice = new SeededDice(seed);
  const played = rule(dice);
  const values = settle(played, dice);
  const own = played.values[spread?.quantity ?? ""];
  const rolled = Number(values[spread?.quantity ?? ""]);
  const mark = { x: rolled, label: `You: ${grouped(rolled)}` };
  const { effect, detail, quote: _, ...extras } = describe({ ...played, values });
  return {
    title,
    wiki,
    inputs,
    assuming,
    ...extras,
    lead: `${capitalized(effect)}.`,
    lines: present([detail && `${capitalized(detail)}.`]),
    room: ROOM_FOR_A_ROLL,
    transcript: played.says,
    roll: { seed, values, messages: played.says },
    figures: () => figuresOf(explore(rule)),
    chart: spread && own instanceof Amount ? chartOf(title, explore(rule), { ...spread, mark }) : undefined,
  };
}
