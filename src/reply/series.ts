// The card of a series of tries: its exact odds, or with a seed, one play of it.
import { at, present, unique } from "../lists.ts";
import { oddsOf } from "../odds/amount.ts";
import type { Most } from "../odds/chain.ts";
import type { Dice } from "../odds/dice.ts";
import { Odds } from "../odds/odds.ts";
import { oddsOfValue, type Settled } from "../odds/outcome.ts";
import { SeededDice } from "../odds/seeded.ts";
import { brought, type Series, type Try } from "../odds/series.ts";
import { capitalized, counted, listed } from "../words.ts";
import type { Card, Figures, Row } from "./card.ts";
import { fractions, ROOM_FOR_A_ROLL } from "./forecast.ts";

/** One quantity of a JSON answer, over all plays and in one. */
export interface Measure<Event extends string> {
  odds(series: Series<Event>): Odds<Settled>;
  rolled(played: readonly Try<Event>[], dice: Dice): Settled;
}

export const firstOutcome = <Event extends string>(): Measure<Event> => ({
  odds: ({ first }) => first.map(({ outcome }) => outcome),
  rolled: (played) => at(played, 0).outcome,
});

export const whether = <Event extends string>(event: NoInfer<Event>, yes = "yes", no = "no"): Measure<Event> => ({
  odds: (series) => Odds.yesOrNo(series.ever(event)).map((came) => (came === "yes" ? yes : no)),
  rolled: (played) => (played.some((made) => brought(made, event)) ? yes : no),
});

export const whetherEach = <Event extends string>(events: readonly NoInfer<Event>[]): Record<string, Measure<Event>> =>
  Object.fromEntries(events.map((event) => [event.replaceAll(" ", "-"), whether(event)]));

export const howOften = <Event extends string>(event: NoInfer<Event>): Measure<Event> => ({
  odds: (series) => series.tracking(0, (count, made) => count + Number(brought(made, event))),
  rolled: (played) => played.filter((made) => brought(made, event)).length,
});

/** Left out for "all", which has no end of values. */
export const triesMade = <Event extends string>(most: Most): Measure<Event> | false =>
  most !== "all" && { odds: (series) => series.made(most), rolled: (played) => played.length };

/** Given only for a single try. */
export const damageTaken = <Event extends string>(most: Most): Measure<Event> | false =>
  most === 1 && {
    odds: ({ first }) => oddsOfValue(first, ({ damage = 0 }) => damage),
    rolled: (played, dice) => dice.pick(oddsOf(at(played, 0).damage ?? 0)),
  };

/** A quantity that does not apply is false. */
export type Measures<Event extends string> = Readonly<Record<string, Measure<Event> | false>>;

/** Events in a player's words, in the order in which they matter. */
export type Effects<Event extends string> = readonly (readonly [Event, effect: string, detail?: string])[];

export interface SeriesCard<Event extends string> extends Pick<Card, "title" | "wiki" | "inputs"> {
  readonly series: Series<Event>;
  /** What one try is called. */
  readonly noun: string;
  readonly measures: () => Measures<Event>;
  readonly effects: Effects<Event>;
  /** The answer, given a row for each effect that can come. */
  readonly summarize: (rows: readonly Row[]) => Omit<Card, "title">;
}

export const measured = <Event extends string, T>(
  measures: Measures<Event>,
  read: (measure: Measure<Event>) => T,
): Record<string, T> =>
  Object.fromEntries(Object.entries(measures).flatMap(([name, measure]) => (measure ? [[name, read(measure)]] : [])));

function rolled<Event extends string>(spec: SeriesCard<Event>, seed: string): Omit<Card, "title"> {
  const dice = new SeededDice(seed);
  const played = spec.series.play(dice);
  const values = measured(spec.measures(), (measure) => measure.rolled(played, dice));
  const messages = played.flatMap(({ says }) => says);
  const came = spec.effects.flatMap(([event, effect]) => {
    const times = played.filter((made) => brought(made, event)).length;
    return times ? [times > 1 ? `${effect} (${times} times)` : effect] : [];
  });
  return {
    lead: `After ${counted(played.length, spec.noun)}: ${listed(came) || "nothing of note"}.`,
    lines: present([values.damage && `You lose ${values.damage} HP.`]),
    transcript: unique(messages),
    room: ROOM_FOR_A_ROLL,
    roll: { seed, values, messages },
  };
}

export function seriesCard<Event extends string>(seed: string | undefined, spec: SeriesCard<Event>): Card {
  const { title, wiki, inputs, series, effects } = spec;
  const figures = (): Figures => ({
    odds: measured(spec.measures(), (measure) => fractions(measure.odds(series))),
    messages: series.lines().map(([text, chance]) => ({ text, chance: String(chance) })),
  });
  if (seed !== undefined) return { title, wiki, inputs, figures, ...rolled(spec, seed) };
  const rows = effects
    .map(([event, effect, detail]) => ({ chance: series.ever(event), effect: capitalized(effect), detail }))
    .filter(({ chance }) => chance.possible);
  const summary = spec.summarize(rows);
  const notes = present([series.most !== 1 && "Each chance is of at least once.", ...(summary.notes ?? [])]);
  return { title, wiki, inputs, figures, rows, ...summary, notes };
}

/** For a title: "1 quaff", "up to 3 quaffs", or what ends them. */
export const upTo = (most: Most, noun: string, all: string): string =>
  most === "all" ? all : `${most > 1 ? "up to " : ""}${counted(most, noun)}`;
