import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import {
  type Course,
  endsOf,
  type Goal,
  type Prospects,
  play,
  progress,
  prospectsOf,
  startOf,
} from "../../src/mechanics/unicorn-horn/course.ts";
import { type Ailing, type HornRules, isCurable, isWell } from "../../src/mechanics/unicorn-horn/horn.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import { type Settled, yesNo } from "../../src/odds/outcome.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { assuming, bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card, Figures } from "../../src/reply/card.ts";
import type { Chart } from "../../src/reply/chart.ts";
import { figuresOf, fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { capitalized, counted, listed, signed } from "../../src/words.ts";
import { HARMS } from "./cursed.ts";

function totalsOf({ status, drained }: Course, left: Ailing, uses: number): Record<string, Settled> {
  const restored = drained - left.drained;
  const cured = status.size - left.troubles + restored;
  return { harm: "none", cured, all: yesNo(isWell(left)), uses, ...(drained && { restored }) };
}

function figuresFor(course: Course, rules: HornRules): Figures {
  const { each } = prospectsOf(course, rules);
  const totals = figuresOf(endsOf(course, rules).map((end) => ({ says: [], values: totalsOf(course, ...end) })));
  const fate = fractions(Odds.yesOrNo(each).map((cured) => (cured === "yes" ? "cured" : "remains")));
  return { ...totals, odds: { ...Object.fromEntries([...course.status].map((word) => [word, fate])), ...totals.odds } };
}

function played(course: Course, rules: HornRules, seed: string): Omit<Card, "title"> {
  const { left, remaining, uses, says } = play(course, rules, new SeededDice(seed));
  const troubles = [...course.status];
  const cured = troubles.filter((word) => !remaining.includes(word));
  const fates = Object.fromEntries(troubles.map((word) => [word, cured.includes(word) ? "cured" : "remains"]));
  const still = present([...remaining, left.drained && `down ${counted(left.drained, "point")}`]);
  return {
    tone: remaining.includes("sick") ? "deadly" : isWell(left) ? "good" : "plain",
    lead: `${isWell(left) ? "All is well" : `Still ${listed(still)}`} after ${counted(uses, "use")}.`,
    lines: present([
      cured.length && `No longer ${listed(cured, "or")}.`,
      left.drained < course.drained && `${counted(course.drained - left.drained, "point")} restored.`,
    ]),
    transcript: says,
    room: ROOM_FOR_A_ROLL,
    roll: { seed, values: { ...fates, ...totalsOf(course, left, uses) }, messages: says },
  };
}

function advice(course: Course, rules: HornRules, goal: Goal, now: Chance): string | undefined {
  const { bestEnchantment: plus } = rules;
  const changes = present<Change<Course>>([
    course.buc !== "blessed" && ["Blessed", { buc: "blessed" }],
    plus && course.enchantment < plus && [`At ${signed(plus)}`, { enchantment: plus }],
  ]);
  const best = bestChange(course, changes, (changed) => prospectsOf(changed, rules)[goal], now.toNumber());
  return best && `${best.label}, it would be ${percent(best.worth)}.`;
}

function cureChart(course: Course, rules: HornRules, goal: Goal, aim: string, { [goal]: won }: Prospects): Chart {
  const chances = progress(course, rules, goal, 0.999);
  while (chances.length <= course.uses) chances.push(1);
  return {
    kind: "curves",
    title: `Chance to ${aim}`,
    xLabel: "Uses",
    yLabel: "Chance",
    series: [{ name: "Cured", points: chances.map((y, x) => ({ x, y })) }],
    mark: { x: course.uses, y: won.toNumber(), label: `You: ${percent(won)}` },
    summary: `${percent(won)} within ${counted(course.uses, "use")}.`,
  };
}

function aimOf({ status, drained }: Course, { restores }: HornRules): string {
  if (status.has("sick")) return "cure the sickness";
  if (!status.size) return `restore ${drained > 1 ? `all ${drained} points` : "the point"}`;
  return drained && restores ? "cure everything" : `cure the ${listed([...status].map((word) => HARMS[word]))}`;
}

function expected(course: Course, { rules, game }: Context<HornRules>): Omit<Card, "title"> {
  const { status, drained, uses } = course;
  const unrestored = drained && !rules.restores && `In ${game.title} a horn never restores attributes.`;
  if (!isCurable(startOf(course), rules)) return { lead: unrestored || "Nothing happens: you have nothing to cure." };
  const prospects = prospectsOf(course, rules);
  const isSick = status.has("sick");
  const goal = isSick ? "each" : "done";
  const aim = aimOf(course, rules);
  const hasSeveral = status.size + (rules.restores && drained) > 1;
  const needed = progress(course, rules, goal, 0.99).length - 1;
  return {
    tone: isSick ? "deadly" : "plain",
    lead: `${odds(prospects[goal])} to ${aim} in ${counted(uses, "use")}. 99% takes ${needed}.`,
    lines: present([
      unrestored,
      isSick && "Uncured, it kills, and each use takes a move.",
      hasSeveral &&
        isSick &&
        `${unrestored ? "Every trouble" : "Everything"} cured: ${percent(prospects.done)}. Sickness gets no priority.`,
      hasSeveral &&
        !isSick &&
        status.size &&
        `${status.size > 1 ? "Any one given trouble" : "The trouble alone"}: ${percent(prospects.each)}.`,
      advice(course, rules, goal, prospects[goal]),
    ]),
    notes: present([
      "No trouble runs out or kills between uses, and each is a timed one: a horn does nothing for a blindfold or a cream pie.",
      drained && rules.restores && "You are not Weak from hunger, and have no sustain ability.",
      "Luck plays no part.",
    ]),
    chart: () => cureChart(course, rules, goal, aim, prospects),
  };
}

export function hornCard(course: Course, context: Context<HornRules>): Card {
  const { rules, seed, origin, caveat, game } = context;
  const { buc, status, enchantment, drained } = course;
  if (enchantment && origin("enchantment") === "typed" && !rules.bestEnchantment)
    caveat(`In ${game.title} the enchantment makes no difference.`);
  const terms = present([
    origin("buc") === "default" && "the horn is uncursed",
    origin("status") === "default" && status.size && "you have one trouble",
  ]);
  return {
    title: `${capitalized(buc)} ${rules.bestEnchantment ? `${signed(enchantment)} ` : ""}unicorn horn`,
    wiki: "Unicorn horn",
    assuming: assuming(terms),
    inputs: { buc, drained, status: [...status].join(",") || "none", ...(rules.bestEnchantment && { enchantment }) },
    figures: () => figuresFor(course, rules),
    ...(seed === undefined ? expected(course, context) : played(course, rules, seed)),
  };
}
