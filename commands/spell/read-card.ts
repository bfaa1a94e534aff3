// The card of /spell read.
import type { Context } from "../../src/command/define.ts";
import { present, range } from "../../src/lists.ts";
import { CONFUSION } from "../../src/mechanics/spell/backfire.ts";
import {
  abilityOf,
  type Reader,
  type Reading,
  type ReadingRules,
  type Result,
  read,
  SURE_ABILITY,
  warningFor,
} from "../../src/mechanics/spell/read.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card, Row } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { ends, percent, spreadOf } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, listed } from "../../src/words.ts";

const HIGHEST_LEVEL = 30;

/** The figures of one result: a range for the odds, or what was rolled. */
type Amounts = Readonly<Record<"turns" | "damage" | "strength", string>>;

const turnsText = (turns: string): string => `${turns} turn${turns === "1" ? "" : "s"}`;

function effectOf(result: Result, { turns, damage, strength }: Amounts, { blindness }: ReadingRules): string {
  return {
    learned: turns === "0" ? "Learned at once" : `Learned in ${turnsText(turns)}`,
    asleep: `Asleep for ${turnsText(turns)}`,
    garbled: turns === "0" ? "The book only loses a charge" : "Too confused to learn it",
    teleported: "Teleported",
    aggravated: "The level's monsters wake",
    blinded: `Blind for ${ends(blindness.odds())} turns`,
    robbed: "Your unbagged gold is gone",
    confused: `Confused for ${ends(CONFUSION.odds())} turns`,
    poisoned: damage === "0" ? "Poison, which your gloves stop" : `Poison: ${damage} HP, ${strength} Strength`,
    exploded: damage === "0" ? "It explodes; you are unharmed" : `It explodes: ${damage} HP`,
  }[result];
}

const paralyzes = ({ values: { result, turns } }: Reading): boolean =>
  result !== "learned" && result !== "asleep" && turns !== 0;

function describe(outcome: Reading, rules: ReadingRules): Description {
  const { result, turns, damage, strength, book, died } = outcome.values;
  const effect = effectOf(result, { turns: `${turns}`, damage: `${damage}`, strength: `${strength}` }, rules);
  if (died === "yes") return { effect: `You die. ${effect}`, tone: "deadly" };
  const after = present([paralyzes(outcome) && `you are helpless for ${turnsText(`${turns}`)}`, `the book is ${book}`]);
  return { effect, detail: listed(after), tone: result === "learned" ? "good" : "risky" };
}

function rowsOf(outcomes: Odds<Reading>, rules: ReadingRules): Row[] {
  const results = outcomes.map(({ values }) => values.result);
  // What hurts comes before the nuisances, which a short reply may leave out.
  const order = ["learned", "asleep", "exploded", "poisoned"];
  const place = (result: Result): number => (order.includes(result) ? order.indexOf(result) : order.length);
  return results
    .entries()
    .sort(([a], [b]) => place(a) - place(b))
    .map(([result, chance]) => {
      const own = outcomes.where(({ values }) => values.result === result);
      const of = (name: keyof Amounts): Odds<number> => oddsOfValue(own, ({ values }) => values[name]);
      const amounts = { turns: ends(of("turns")), damage: ends(of("damage")), strength: ends(of("strength")) };
      const detail = result === "learned" && of("turns").values.length > 2 ? `Turns: ${spreadOf(of("turns"))}` : "";
      return { chance, effect: effectOf(result, amounts, rules), detail };
    });
}

/** What would make the reading safe. */
function remedies(reader: Reader, outcomes: Odds<Reading>, rules: ReadingRules): string | undefined {
  const sureAt = range(reader.level, HIGHEST_LEVEL).find((level) => abilityOf({ ...reader, level }) >= SURE_ABILITY);
  const mayBackfire =
    reader.buc === "cursed" || (reader.buc === "uncursed" && sureAt !== reader.level && !rules.forgives?.(reader));
  const orWait = reader.buc === "uncursed" && sureAt ? ` (or reach level ${sureAt})` : "";
  const steps = present([
    reader.status.has("confused") && "wait out the confusion",
    mayBackfire && `bless the book${orWait}`,
    outcomes.values.some(({ values }) => values.result === "asleep") && "get sleep resistance",
  ]);
  return steps.length ? `To be safe, ${listed(steps)}.` : undefined;
}

function leadOf(outcomes: Odds<Reading>, { hp }: Reader): Pick<Summary, "lead" | "tone"> {
  const learns = outcomes.chance(({ values }) => values.result === "learned");
  const turnsIn = (some: Odds<Reading>): string => turnsText(ends(oddsOfValue(some, ({ values }) => values.turns)));
  if (learns.certain) return { tone: "good", lead: `Safe: you learn it, in ${turnsIn(outcomes)} of study.` };
  const death = outcomes.chance(({ values }) => values.died === "yes");
  const loss = outcomes.chance(({ values }) => values.book === "destroyed");
  const worst = highest(oddsOfValue(outcomes, ({ values }) => values.damage));
  const failures = outcomes.where(({ values }) => values.result !== "learned");
  const isHelpless = failures.values.some(({ values }) => values.turns !== 0);
  const chances = present([
    death.possible && `${percent(death)} to die`,
    hp === undefined && worst > 0 && `it can kill at ${worst} HP or less`,
    learns.possible ? `${percent(learns)} to learn it` : "you cannot learn it",
  ]);
  const costs = present([
    isHelpless
      ? `${learns.possible ? "a failure" : "it"} leaves you helpless for ${turnsIn(failures)}`
      : "the book only loses a charge",
    loss.possible && `${percent(loss)} to lose the book`,
  ]);
  return {
    tone: death.possible ? "deadly" : "risky",
    lead: `${verdictOn(learns.opposite)}: ${chances.join("; ")}. ${capitalized(costs.join("; "))}.`,
  };
}

function summarize(outcomes: Odds<Reading>, reader: Reader, rules: ReadingRules): Summary {
  const warning = warningFor(reader, rules);
  const remedy = remedies(reader, outcomes, rules);
  const { lead, tone } = leadOf(outcomes, reader);
  return {
    tone,
    // The rows of a hard book fill the first reply, so the remedy cannot wait for them.
    lead: present([lead, remedy]).join(" "),
    rows: rowsOf(outcomes, rules),
    notes: present([
      `A level ${reader.book.level} book, never read or polymorphed before. Only the resistances in status count.`,
      warning &&
        `As a Wizard you are first warned that it is "${warning}", and can stop. A cursed book gives no warning.`,
      outcomes.values.some(paralyzes) && "What attacks you while you are helpless is not counted.",
      outcomes.values.some(({ values }) => values.strength !== 0) &&
        "Poison that would take your Strength below 3 costs more HP than this.",
    ]),
  };
}

export function readCard(reader: Reader, { rules, seed, origin }: Context<ReadingRules>): Card {
  const { book, buc, int, wis, level, role, charges, hp, status } = reader;
  const isTried = buc === "uncursed";
  const terms = Object.entries({
    buc: "an uncursed book",
    charges: rules.forgives?.(reader) && isTried && "a charge left in it",
    int: isTried && !rules.forgives?.(reader) && `Int ${int}`,
    level: isTried && !rules.forgives?.(reader) && `level ${level}`,
    wis: rules.hasDullBooks && status.has("dull") && `Wis ${wis}`,
  }).flatMap(([option, term]) => (term && origin(option) === "default" ? term : []));
  const mayBeDull = rules.hasDullBooks && !status.has("dull") && !status.has("sleep-resistance");
  const card = forecast(seed, {
    title: `Reading a spellbook of ${book.name}`,
    wiki: "Spellbook",
    inputs: {
      ...{ buc, hp },
      ...(isTried && { int, level, role: role.name }),
      wis: rules.hasDullBooks && status.has("dull") ? wis : undefined,
      charges: rules.hasCharges ? charges : undefined,
    },
    rule: (dice) => read(reader, rules, dice),
    describe: (outcome) => describe(outcome, rules),
    summarize: (outcomes) => summarize(outcomes, reader, rules),
  });
  const assuming = present([
    terms.length && `Assuming ${listed(terms)}.`,
    mayBeDull && card.tone === "good" && seed === undefined && 'A "dull" one can put you to sleep.',
  ]);
  return { ...card, assuming: assuming.join(" ") || undefined };
}
