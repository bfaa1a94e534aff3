import { defineCommand } from "../src/command/define.ts";
import { integer, text } from "../src/command/kinds.ts";
import { requireSupport } from "../src/command/read.ts";
import type { Heard } from "../src/language/heard.ts";
import { number } from "../src/language/listen.ts";
import { at, present, range } from "../src/lists.ts";
import { chanceThat, factorsOf, type Roller, sharedOdds } from "../src/notation/evaluate.ts";
import { type Notation, notate, termsOf } from "../src/notation/expression.ts";
import { checkLimits, isQuick } from "../src/notation/limits.ts";
import { parseNotation } from "../src/notation/parse.ts";
import { remarksOn } from "../src/notation/remarks.ts";
import { holds, throwDice } from "../src/notation/throw.ts";
import { highest, lowest } from "../src/odds/arithmetic.ts";
import { fractionsOver } from "../src/odds/chance.ts";
import { Odds } from "../src/odds/odds.ts";
import { yesNo } from "../src/odds/outcome.ts";
import { SeededDice } from "../src/odds/seeded.ts";
import { chanceAtLeast, chanceAtMost, mean, percentile } from "../src/odds/spread.ts";
import * as hero from "../src/options/hero.ts";
import type { Line } from "../src/reply/card.ts";
import { barChart } from "../src/reply/chart.ts";
import { fractions } from "../src/reply/forecast.ts";
import { decimal, ends, odds, percent, span } from "../src/reply/numbers.ts";
import { clipped, grouped } from "../src/words.ts";

const MOST_FACES = 100;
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
  const middle = `; median ${grouped(percentile(totals, 50))}, middle 90% ${span(percentile(totals, 5), percentile(totals, 95))}`;
  const isFlat = totals.weights.every((weight) => weight === totals.weights[0]);
  return `${ends(totals)}, average ${decimal(mean(totals))}${totals.values.length > 30 && !isFlat ? middle : ""}`;
}

// In a sentence, a final "!" is only punctuation.
const MODIFIER = String.raw`(?:(?:[kd][hl]?|r[or]?|e|!!?(?![!=]|$))(?:[<>]=?(?=\d))?\d*| (?:[kd][hl]|r[or]?|[ek])\d+\b)`;
const TERM = String.raw`(?:\b\d*d(?:\d+|%)${MODIFIER}{0,3}|\b(?:rn[2d1ezl]|d) ?\([\d, -]+\))`;
const LABEL = String.raw`(?: ?\[[^\]]*\]|(?: [a-z]+){1,3}(?= ?[-+*/] ?${TERM}))?`;
const EXPRESSION = new RegExp(`${TERM}(?:${LABEL} ?[-+*/] ?(?:${TERM}|\\d+))*(?: ?[<>]=? ?\\d+)?`);
const COMPARISONS = [
  [/(?:at least|>=) (\d+)|(\d+) or (?:more|higher|better|above)/, ">="],
  [/(?:at most|<=) (\d+)|(\d+) or (?:less|lower|fewer|below)/, "<="],
  [/(?:more than|greater than|over|above|beats?) (\d+)/, ">"],
  [/(?:less than|under|below) (\d+)/, "<"],
  [/exactly (\d+)/, "="],
] as const;

function heardDice({ text }: Heard): string | undefined {
  const dice = EXPRESSION.exec(text)?.[0];
  if (!dice || /(?<![!eor])[<>]/.test(dice)) return dice;
  const keep = /drop(?:ping)? (?:the )?lowest/.test(text) ? "dl1" : "";
  const tests = COMPARISONS.flatMap(
    ([pattern, relation]) =>
      pattern
        .exec(text)
        ?.slice(1)
        .filter(Boolean)
        .map((n) => relation + n) ?? [],
  );
  const explode = /\bexplod/.test(text) && /^\d*d\d+$/.test(dice) ? "!" : "";
  return dice + explode + keep + (tests[0] ? `${explode && " "}${tests[0]}` : "");
}

export const roll = defineCommand({
  name: "roll",
  summary: "Roll dice, or the game's own rn2, rnz and kin, and see where the result falls",
  mechanic: "any",
  random: "always",
  bare: "dice",
  slow: ({ dice, level, times }) => !isQuick(parseNotation(dice), level, times),
  options: {
    dice: text("Such as 2d6+3, 4d6kh3, 3d6!, 2d6r1, 4d8>=5 or rnz(350), with labels if you like", 200).required(),
    times: integer("How many separate rolls", 1, 20).default(1),
    level: hero.level.describe("Your experience level, for rne and rnz").default(1),
    luck: hero.fullLuck.describe("Luck, luckstone included, for rnl").default(0),
  },
  asked: { cues: [[8, heardDice]], hears: { dice: heardDice, times: number(/(\d+) times/) } },
  examples: ["dice:4d6kh3", 'dice:"1d20+3>=15 to hit"', "dice:2d6 times:3", 'dice:"1d8 [cold] + 2d6! [fire]"'],
  run({ dice, times, level, luck }, { game, seed = "" }) {
    const notation = parseNotation(dice);
    const { expression, test, labels } = notation;
    checkLimits(notation, level);
    const terms = termsOf(notation);
    const used = new Set(terms.map((term) => term.kind === "call" && term.name));
    const [byLevel, byLuck] = [used.has("rne") || used.has("rnz"), used.has("rnl")];
    if (byLevel || byLuck) requireSupport(game, "dice");

    const roller = { level, luck, rules: game.rules.random };
    const totals = sharedOdds(expression, roller);
    const success = test && chanceThat(totals, test.relation, sharedOdds(test.target, roller));
    const thrown = new SeededDice(seed);
    const results = range(1, times).map(() => throwOnce(notation, roller, thrown, times));
    const first = at(results, 0);
    const wins = results.filter((result) => result.success).length;
    const faces = ({ faces }: Result): string => clipped(faces, ROOM_FOR_FACES / times);
    const written = present([notate(expression), test?.relation, test && notate(test.target)]).join(" ");
    return {
      title: `Roll: ${written}${labels.length ? ` (${labels.join(", ")})` : ""}`,
      lead:
        times === 1
          ? verdict(first)
          : `${results.map(({ total }) => grouped(total)).join(" · ")}${test ? ` (${wins} of ${times} succeed)` : ""}`,
      lines: present<Line>([
        ...results.map((result) => ({ code: faces(result), text: times > 1 ? `→ ${verdict(result)}` : undefined })),
        success
          ? { label: "Chance of success", text: odds(success, 100_000n) }
          : times === 1 && standing(totals, first.total),
        { label: "Range", text: rangeText(totals) },
      ]),
      notes: remarksOn(notation),
      gist: present([success && `Success: ${odds(success)}`, `Total: ${rangeText(totals)}`]),
      wiki: byLevel || byLuck ? "Random number generator" : undefined,
      mechanic: byLevel || byLuck ? "dice" : undefined,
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
  },
});
