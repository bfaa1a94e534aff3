// The card of /spell read.
import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { CONFUSION } from "../../src/mechanics/spell/backfire.ts";
import {
  type Reader,
  type Reading,
  type ReadingRules,
  type Result,
  read,
  sureLevel,
  warningFor,
} from "../../src/mechanics/spell/read.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card, Row } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { amount, percent, span, spreadOf } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, listed } from "../../src/words.ts";
import { extentOf } from "./extent.ts";

const HIGHEST_LEVEL = 30;
const ABILITY = "The chance in 20 is Int + 4 + half your level - twice the book's, and 2 more in lenses.";

/** A figure of one result: a range for the odds, or what was rolled. */
type Figure = (name: "turns" | "damage" | "strength") => string;

const turnsText = (turns: string): string => `${turns} turn${turns === "1" ? "" : "s"}`;

const EFFECTS: Readonly<Record<Result, (of: Figure, rules: ReadingRules) => string>> = {
  learned: (of) => (of("turns") === "0" ? "Learned at once" : `Learned in ${turnsText(of("turns"))}`),
  asleep: (of) => `Asleep for ${turnsText(of("turns"))}`,
  garbled: (of) => (of("turns") === "0" ? "The book only loses a charge" : "Too confused to learn it"),
  teleported: () => "Teleported",
  aggravated: () => "The level's monsters wake",
  blinded: (_, { blindness }) => `Blind for ${amount(blindness)} turns`,
  robbed: () => "Your unbagged gold is gone",
  confused: () => `Confused for ${amount(CONFUSION)} turns`,
  poisoned: (of) =>
    of("damage") === "0" ? "Poison, which your gloves stop" : `Poison: ${of("damage")} HP, ${of("strength")} Strength`,
  exploded: (of) => (of("damage") === "0" ? "It explodes; you are unharmed" : `It explodes: ${of("damage")} HP`),
};

const isLearned = ({ values }: Reading): boolean => values.result === "learned";

const paralyzes = ({ values: { result, turns } }: Reading): boolean =>
  result !== "learned" && result !== "asleep" && turns !== 0;

function describe(outcome: Reading, rules: ReadingRules): Description {
  const { result, turns, book, died } = outcome.values;
  const effect = EFFECTS[result]((name) => `${outcome.values[name]}`, rules);
  if (died === "yes") return { effect: `You die. ${effect}`, tone: "deadly" };
  const after = present([paralyzes(outcome) && `you are helpless for ${turnsText(`${turns}`)}`, `the book is ${book}`]);
  return { effect, detail: listed(after), tone: result === "learned" ? "good" : "risky" };
}

/** What hurts comes before the nuisances, which a short reply may leave out. */
const FIRST: readonly Result[] = ["learned", "asleep", "exploded", "poisoned"];

const placeOf = (result: Result): number => (FIRST.includes(result) ? FIRST.indexOf(result) : FIRST.length);

/** Only lenses give the time of study a spread. */
function studyDetail(outcomes: Odds<Reading>, { status }: Reader): string {
  if (!status.has("lenses")) return "";
  const turns = oddsOfValue(outcomes.where(isLearned), ({ values }) => values.turns);
  return turns.values.length > 2 ? `Turns: ${spreadOf(turns)}` : "";
}

function rowsOf(outcomes: Odds<Reading>, reader: Reader, rules: ReadingRules): Row[] {
  const results = outcomes.map(({ values }) => values.result).entries();
  return results
    .sort((a, b) => placeOf(a[0]) - placeOf(b[0]))
    .map(([result, chance]) => {
      const of: Figure = (name) =>
        span(
          ...extentOf(
            outcomes.values.filter(({ values }) => values.result === result),
            name,
          ),
        );
      return {
        chance,
        effect: EFFECTS[result](of, rules),
        detail: result === "learned" ? studyDetail(outcomes, reader) : "",
      };
    });
}

/** What would make the reading safe. */
function remedies(reader: Reader, outcomes: Odds<Reading>, rules: ReadingRules): string | undefined {
  const sureAt = sureLevel(reader);
  const mayBackfire =
    reader.buc === "cursed" || (reader.buc === "uncursed" && sureAt !== reader.level && !rules.forgives?.(reader));
  const orWait = reader.buc === "uncursed" && sureAt <= HIGHEST_LEVEL ? ` (or reach level ${sureAt})` : "";
  const steps = present([
    reader.status.has("confused") && "wait out the confusion",
    mayBackfire && `bless the book${orWait}`,
    outcomes.values.some(({ values }) => values.result === "asleep") && "get sleep resistance",
  ]);
  return steps.length ? `To be safe, ${listed(steps)}.` : undefined;
}

function leadOf(outcomes: Odds<Reading>, { hp }: Reader): Pick<Summary, "lead" | "tone"> {
  const learns = outcomes.chance(isLearned);
  const turnsIn = (some: readonly Reading[]): string => turnsText(span(...extentOf(some, "turns")));
  if (learns.certain) return { tone: "good", lead: `Safe: you learn it, in ${turnsIn(outcomes.values)} of study.` };
  const death = outcomes.chance(({ values }) => values.died === "yes");
  const loss = outcomes.chance(({ values }) => values.book === "destroyed");
  const [, worst] = extentOf(outcomes.values, "damage");
  const failures = outcomes.values.filter((outcome) => !isLearned(outcome));
  const isHelpless = failures.some(({ values }) => values.turns !== 0);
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

function summarize(outcomes: Odds<Reading>, reader: Reader, rules: ReadingRules, assumed?: string): Summary {
  const warning = warningFor(reader, rules);
  const remedy = remedies(reader, outcomes, rules);
  const formula = reader.buc === "uncursed" && !rules.forgives?.(reader) && ABILITY;
  const { lead, tone } = leadOf(outcomes, reader);
  const mayBeDull = rules.hasDullBooks && !reader.status.has("dull") && !reader.status.has("sleep-resistance");
  return {
    tone,
    assuming:
      present([assumed, mayBeDull && tone === "good" && 'A "dull" one can put you to sleep.']).join(" ") || undefined,
    // The rows of a hard book fill the first reply, so the remedy cannot wait for them.
    lead: present([lead, remedy]).join(" "),
    rows: rowsOf(outcomes, reader, rules),
    further: present([formula]),
    notes: present([
      `A level ${reader.book.level} book, never read or polymorphed before. Only the resistances in status count.`,
      formula,
      !reader.book.spell && "The books of one level differ only in how long they take.",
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
  const isForgiven = isTried && rules.forgives?.(reader);
  const isDull = rules.hasDullBooks && status.has("dull");
  const assumed = assuming([
    origin("buc") === "default" && "an uncursed book",
    isForgiven && origin("charges") === "default" && "a charge left in it",
    isTried && !isForgiven && origin("int") === "default" && `Int ${int}`,
    isTried && !isForgiven && origin("level") === "default" && `level ${level}`,
    isDull && origin("wis") === "default" && `Wis ${wis}`,
  ]);
  return forecast(seed, {
    title: book.spell ? `Reading a spellbook of ${book.spell}` : `Reading a level ${book.level} spellbook`,
    wiki: "Spellbook",
    assuming: assumed,
    inputs: {
      buc,
      hp,
      int: isTried ? int : undefined,
      level: isTried ? level : undefined,
      role: isTried ? role.name : undefined,
      wis: isDull ? wis : undefined,
      charges: rules.hasCharges ? charges : undefined,
    },
    rule: (dice) => read(reader, rules, dice),
    describe: (outcome) => describe(outcome, rules),
    summarize: (outcomes) => summarize(outcomes, reader, rules, assumed),
  });
}
