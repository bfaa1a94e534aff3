import type { Context } from "../../src/command/define.ts";
import { requireSupport } from "../../src/command/read.ts";
import { NEWEST_GAME } from "../../src/games/games.ts";
import { at, present, range } from "../../src/lists.ts";
import type { Roller } from "../../src/mechanics/roll/evaluate.ts";
import { chanceThat, factorsOf, sharedOdds } from "../../src/mechanics/roll/evaluate.ts";
import type { Notation } from "../../src/mechanics/roll/expression.ts";
import { notate, termsOf } from "../../src/mechanics/roll/expression.ts";
import { gameDice, rneCapIn } from "../../src/mechanics/roll/games.ts";
import { checkLimits, LIMITS } from "../../src/mechanics/roll/limits.ts";
import { remarksOn } from "../../src/mechanics/roll/remarks.ts";
import { holds, throwDice } from "../../src/mechanics/roll/throw.ts";
import { highest, lowest } from "../../src/odds/arithmetic.ts";
import { fractionsOver } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { yesNo } from "../../src/odds/outcome.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { chanceAtLeast, chanceAtMost, mean, percentile } from "../../src/odds/spread.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import { barChart } from "../../src/reply/chart.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { decimal, ends, odds, percent, span } from "../../src/reply/numbers.ts";
import { clipped, grouped } from "../../src/words.ts";

const MOST_FACES = 100;
/** More than this would push the odds out of a first reply, so it comes last. */
const [FEW_ROLLS, FEW_FACES] = [6, 240];
const ROOM_FOR_FACES = 1200;

interface Result {
  readonly total: number;
  readonly success?: boolean;
  readonly faces: string;
}

function throwOnce({ expression, test }: Notation, roller: Roller, dice: SeededDice, times: number): Result {
  const mostShown = Math.floor(MOST_FACES / times);
  const { value, faces } = throwDice(expression, roller, dice, mostShown);
  if (!test) return { total: value, faces };
  const target = throwDice(test.target, roller, dice, mostShown);
  const success = holds(value, test.relation, target.value);
  return { total: value, success, faces: `${faces} ${test.relation} ${target.faces}` };
}

const verdict = ({ total, success }: Result): string =>
  `${grouped(total)}${success === undefined ? "" : success ? ", a success" : ", a failure"}`;

function standing(totals: Odds<number>, total: number): string {
  if (totals.values.length === 1) return "It could be nothing else.";
  const high = total > percentile(totals, 50);
  const chance = (high ? chanceAtLeast : chanceAtMost)(totals, total);
  if (total === highest(totals) || total === lowest(totals)) {
    return `The ${total === lowest(totals) ? "lowest" : "highest"} possible: ${odds(totals.chance((n) => n === total))}.`;
  }
  return `${percent(chance)} of rolls are this ${high ? "high or higher" : "low or lower"}.`;
}

function fractionTable({ values, weights, total }: Odds<number>, factors: readonly number[]): Record<string, string> {
  const print = fractionsOver(total, factors);
  const table: Record<string, string> = {};
  values.forEach((value, i) => {
    // Most odds are symmetric, and printing a long fraction costs more than finding it did.
    const mirror = values.length - 1 - i;
    const twin = weights[i] === weights[mirror] ? table[at(values, mirror)] : undefined;
    table[value] = twin ?? print(at(weights, i));
  });
  return table;
}

function rangeText(totals: Odds<number>): string {
  const text = `${ends(totals)}, average ${decimal(mean(totals))}`;
  if (totals.values.length <= 30 || totals.weights.every((weight) => weight === totals.weights[0])) return text;
  const middle = span(percentile(totals, 5), percentile(totals, 95));
  return `${text}; median ${grouped(percentile(totals, 50))}, middle 90% ${middle}`;
}

export function rollCard(
  notation: Notation,
  { times, level, luck, odds: oddsFirst }: { times: number; level: number; luck: number; odds?: boolean },
  { game, seed = "" }: Context,
): Card {
  const { expression, test, labels } = notation;
  const steps = checkLimits(notation, rneCapIn(game, level));
  const terms = termsOf(notation);
  const used = new Set(terms.map((term) => term.kind === "call" && term.name));
  const [byLevel, byLuck] = [used.has("rne") || used.has("rnz"), used.has("rnl")];
  if (byLevel || byLuck) requireSupport(game, gameDice);

  // Plain dice draw on no rules, so any game's will do for them.
  const roller = { level, luck, rules: gameDice.rulesIn(byLevel || byLuck ? game : NEWEST_GAME) };
  const totals = sharedOdds(expression, roller);
  const success = test && chanceThat(totals, test.relation, sharedOdds(test.target, roller));
  const thrown = new SeededDice(seed);
  const results = range(1, times).map(() => throwOnce(notation, roller, thrown, times));
  const first = at(results, 0);
  const spread = rangeText(totals);
  const wins = results.filter((result) => result.success).length;
  const faces = ({ faces }: Result): string => clipped(faces, ROOM_FOR_FACES / times);
  const thrownLines = results.map((result) => ({
    code: faces(result),
    text: times > 1 ? `→ ${verdict(result)}` : undefined,
  }));
  const isShort = times <= FEW_ROLLS && thrownLines.every(({ code }) => code.length <= FEW_FACES / times);
  const written = present([notate(expression), test?.relation, test && notate(test.target)]).join(" ");
  const rolled =
    times === 1
      ? verdict(first)
      : `${results.map(({ total }) => grouped(total)).join(" · ")}${test ? ` (${wins} of ${times} succeed)` : ""}`;
  const chance = success && { label: "Chance of success", text: odds(success, 100_000n) };
  const reach = { label: "Range", text: spread };
  const asRoll = {
    lead: rolled,
    lines: present<Line>([
      ...(isShort ? thrownLines : []),
      chance ?? (times === 1 && standing(totals, first.total)),
      reach,
      ...(isShort ? [] : thrownLines),
    ]),
  };
  const asOdds = {
    lead: chance ? `${chance.label}${times > 1 ? " on each roll" : ""}: ${chance.text}.` : `${reach.label}: ${spread}.`,
    lines: present<Line>([chance && reach, { label: "Rolled", text: rolled }]),
  };
  return {
    title: `Roll: ${written}${labels.length ? ` (${labels.join(", ")})` : ""}`,
    ...(oddsFirst ? asOdds : asRoll),
    room: ROOM_FOR_A_ROLL,
    notes: remarksOn(notation),
    gist: present([success && `Success: ${odds(success)}`, `Total: ${spread}`]),
    wiki: byLevel || byLuck ? "Random number generator" : undefined,
    mechanic: byLevel || byLuck ? gameDice : undefined,
    incomparable: steps > LIMITS.compared,
    inputs: { level: byLevel ? level : undefined, luck: byLuck ? luck : undefined },
    roll: {
      seed,
      values: { total: first.total, ...(test && { success: yesNo(Boolean(first.success)) }) },
      messages: [],
      ...(times > 1 && { totals: results.map(({ total }) => total) }),
    },
    chart:
      totals.values.length > 1
        ? () => barChart(written, "Total", totals, { x: first.total, label: `You: ${grouped(first.total)}` })
        : undefined,
    figures: () => ({
      odds: {
        total: fractionTable(
          totals,
          terms.flatMap((term) => factorsOf(term, roller)),
        ),
        ...(success && {
          success: fractions(Odds.yesOrNo(success)),
        }),
      },
      messages: [],
    }),
  };
}
