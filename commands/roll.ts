import { defineCommand } from "../src/command/define.ts";
import { integer, text } from "../src/command/kinds.ts";
import { requireSupport } from "../src/command/read.ts";
import type { Heard } from "../src/language/heard.ts";
import { number } from "../src/language/listen.ts";
import { at, present, range } from "../src/lists.ts";
import { callsIn, chanceThat, exactOdds, holds, notate, type Roller, throwDice } from "../src/notation/evaluate.ts";
import { checkLimits } from "../src/notation/limits.ts";
import { type Notation, parseNotation } from "../src/notation/parse.ts";
import { highest, lowest } from "../src/odds/arithmetic.ts";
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

/** About 10 ms of work. */
const QUICK_STEPS = 25_000;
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

function rangeText(totals: Odds<number>): string {
  const middle = `; median ${grouped(percentile(totals, 50))}, middle 90% ${span(percentile(totals, 5), percentile(totals, 95))}`;
  const isFlat = totals.weights.every((weight) => weight === totals.weights[0]);
  return `${ends(totals)}, average ${decimal(mean(totals))}${totals.values.length > 30 && !isFlat ? middle : ""}`;
}

const TERM = String.raw`(?:\b\d*d(?:\d+|%)(?:[kd][hl]?\d*)?|\b(?:rn[2d1ezl]|d) ?\([\d, -]+\))`;
const EXPRESSION = new RegExp(`${TERM}(?: ?[-+*/] ?(?:${TERM}|\\d+))*(?: ?[<>]=? ?\\d+)?`);
const COMPARISONS = [
  [/(?:at least|>=) (\d+)|(\d+) or (?:more|higher|better|above)/, ">="],
  [/(?:at most|<=) (\d+)|(\d+) or (?:less|lower|fewer|below)/, "<="],
  [/(?:more than|greater than|over|above|beats?) (\d+)/, ">"],
  [/(?:less than|under|below) (\d+)/, "<"],
  [/exactly (\d+)/, "="],
] as const;

function heardDice({ text }: Heard): string | undefined {
  const dice = EXPRESSION.exec(text)?.[0];
  if (!dice || /[<>]/.test(dice)) return dice;
  const keep = /drop(?:ping)? (?:the )?lowest/.test(text) ? "dl1" : "";
  const tests = COMPARISONS.flatMap(
    ([pattern, relation]) =>
      pattern
        .exec(text)
        ?.slice(1)
        .filter(Boolean)
        .map((n) => relation + n) ?? [],
  );
  return dice + keep + (tests[0] ?? "");
}

export const roll = defineCommand({
  name: "roll",
  summary: "Roll dice, or the game's own rn2, rnz and kin, and see where the result falls",
  mechanic: "any",
  random: "always",
  bare: "dice",
  slow: ({ dice, level }) => checkLimits(parseNotation(dice), level) > QUICK_STEPS,
  options: {
    dice: text("Such as 2d6+3, 4d6kh3, 4d8>=5 or rnz(350), then a label if you like", 200).required(),
    times: integer("How many separate rolls", 1, 20).default(1),
    level: hero.level.describe("Your experience level, for rne and rnz").default(1),
    luck: hero.fullLuck.describe("Luck, luckstone included, for rnl").default(0),
  },
  asked: { cues: [[8, heardDice]], hears: { dice: heardDice, times: number(/(\d+) times/) } },
  examples: ["dice:4d6kh3", 'dice:"1d20+3>=15 to hit"', "dice:2d6 times:3"],
  run({ dice, times, level, luck }, { game, seed = "" }) {
    const notation = parseNotation(dice);
    const { expression, test, label } = notation;
    checkLimits(notation, level);
    const used = new Set([...callsIn(expression), ...(test ? callsIn(test.target) : [])].map(({ name }) => name));
    const [byLevel, byLuck] = [used.has("rne") || used.has("rnz"), used.has("rnl")];
    if (byLevel || byLuck) requireSupport(game, "dice");

    const roller = { level, luck, rules: game.rules.random };
    const totals = exactOdds(expression, roller);
    const success = test && chanceThat(totals, test.relation, exactOdds(test.target, roller));
    const thrown = new SeededDice(seed);
    const results = range(1, times).map(() => throwOnce(notation, roller, thrown, times));
    const first = at(results, 0);
    const wins = results.filter((result) => result.success).length;
    const faces = ({ faces }: Result): string => clipped(faces, ROOM_FOR_FACES / times);
    const written = present([notate(expression), test?.relation, test && notate(test.target)]).join(" ");
    return {
      title: `Roll: ${written}${label ? ` (${label})` : ""}`,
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
          total: fractions(totals),
          ...(success && {
            success: fractions(Odds.yesOrNo(success)),
          }),
        },
        messages: [],
      }),
    };
  },
});
