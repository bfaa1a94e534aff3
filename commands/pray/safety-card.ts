import type { Context } from "../../src/command/define.ts";
import { present, range } from "../../src/lists.ts";
import {
  godOf,
  inGehennom,
  luckAfter,
  TROUBLES,
  type Trouble,
  timeoutAllowed,
} from "../../src/mechanics/gods/standing.ts";
import { wrath } from "../../src/mechanics/gods/wrath.ts";
import { obstacle, type Result, tryPrayer, welcome } from "../../src/mechanics/pray/answer.ts";
import { type Countdown, countdownOf, type Prayer, type PrayerRules } from "../../src/mechanics/pray/timeout.ts";
import { ALWAYS_LOW_HP, hasLowHp, lowHpLimit, worstTrouble } from "../../src/mechanics/pray/trouble.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import type { Card, Line, Tone } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { forecast, likeliest, rowsOf } from "../../src/reply/forecast.ts";
import { amount, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, grouped, listed } from "../../src/words.ts";
import { punishmentText } from "../sacrifice/effects.ts";

const wiki = "Prayer";
const NAMES: Readonly<Record<Trouble, string>> = { none: "no trouble", minor: "minor trouble", major: "major trouble" };
const EXAMPLES: Readonly<Record<Trouble, string>> = {
  none: "",
  minor: "Hungry, blind, stunned, confused, hallucinating, punished, wounded legs, a cursed worn item or luckstone",
  major: "Weak or worse, low HP (give hp and max-hp), stoning, sliming, strangling, lava, illness, lycanthropy",
};
const OCCASIONS = { start: "the start", prayer: "a prayer", gift: "a gift", wrath: "a god's wrath" } as const;
const RESULTS: Readonly<Record<Result, string>> = {
  heard: "your prayer is heard",
  "too soon": "too soon: Luck -3, anger and a punishment",
  wrath: "wrath: protection lost, and a punishment",
  ignored: "no help, but no punishment",
  turned: "back to your own form, with 1 to 20 damage",
  refused: "no prayer is made, and no harm done",
};

const toneFor = (safe: Chance): Tone =>
  safe.toNumber() >= 0.95 ? "good" : safe.toNumber() >= 0.5 ? "risky" : "deadly";

/** pray.c prayer_done. Praying too soon angers the god before the wrath is rolled. */
function costOfFailing(prayer: Prayer, rules: PrayerRules, tooSoon: boolean): string {
  const { luck, anger, alignment, place } = prayer;
  if (inGehennom(place)) return "No help. Moloch's wrath takes your protection and punishes you.";
  const soured = tooSoon ? { luck: luckAfter(luck, -3), anger: anger + 1 } : {};
  const offense = { ...prayer, ...soured, timeout: 0, godName: () => "" };
  const punishments = explore((dice) => punishmentText(wrath(offense, godOf(alignment), rules, dice)));
  const costs = `protection lost and a new timeout. Then: ${likeliest(punishments, 6)}.`;
  return tooSoon ? `Luck -3, anger +1, ${costs}` : `No help, ${costs} Too soon as well, it adds Luck -3 and anger +1.`;
}

/** Whether the hero's HP is a major trouble, and the highest that would be. */
function aboutHp(prayer: Prayer, rules: PrayerRules): string | undefined {
  const { hp, "max-hp": most } = prayer;
  if (hp === undefined && most === undefined) return undefined;
  const limit = lowHpLimit(prayer, rules);
  if (!limit) return "Low HP is no trouble while you are polymorphed.";
  if (hp === undefined) return `HP is major trouble at ${grouped(limit)} or less.`;
  if (most === undefined) return `${hp} HP is major trouble, as ${ALWAYS_LOW_HP} or less always is.`;
  return hasLowHp(prayer, rules)
    ? `${grouped(hp)} HP is major trouble (${grouped(limit)} or less).`
    : `${grouped(hp)} HP is not major trouble: that takes ${grouped(limit)} or less.`;
}

const levelMovesLowHp = (prayer: Prayer, rules: PrayerRules): boolean =>
  range(1, 30).some((level) => hasLowHp({ ...prayer, level }, rules) !== hasLowHp(prayer, rules));

const wishesOf = ({ wishes }: Prayer): string => (wishes === 1 ? "a wish" : `${wishes} wishes`);

function safetyChart(
  prayer: Prayer,
  { set, elapsed }: Countdown,
  ceiling: Chance,
  safe: Chance,
  state: Trouble,
): Chart {
  const { luckstone, after, wishes } = prayer;
  const last = Math.ceil(Math.max(set.percentile(99), elapsed) * 1.05);
  const heightFor = (trouble: Trouble) => (turns: number) =>
    ceiling.toNumber() * set.roughlyAtMost(turns + timeoutAllowed(trouble, luckstone));
  return {
    kind: "curves",
    title: "Chance that praying is safe",
    xLabel: `Turns since ${wishes ? wishesOf(prayer) : OCCASIONS[after]}`,
    yLabel: "Safe",
    series: TROUBLES.map((trouble) => ({ name: capitalized(NAMES[trouble]), points: curve(last, heightFor(trouble)) })),
    mark: { x: elapsed, y: safe.toNumber(), label: `You: ${percent(safe)}` },
    summary: `${percent(safe)} safe after ${counted(elapsed, "turn")}, with ${NAMES[state]}.`,
  };
}

export function safetyCard(
  prayer: Prayer,
  inputs: Card["inputs"],
  { rules, seed, origin }: Context<PrayerRules>,
): Card {
  const { since, luckstone, after, wishes } = prayer;
  const trouble = worstTrouble(prayer, rules);
  const countdown = countdownOf(prayer, rules);
  const { set, elapsed } = countdown;
  const isRandom = after !== "start" || wishes > 0;
  const ceiling = welcome(prayer, rules);
  const safetyIn = (level: Trouble): Chance =>
    set.chanceAtMost(elapsed + timeoutAllowed(level, luckstone)).times(ceiling);
  const wait = (goal: number): string => {
    const turns = set.percentile(goal) - timeoutAllowed(trouble, luckstone) - elapsed;
    return `${goal}% ${turns > 0 ? `in ${counted(turns, "more turn")}` : "now"}`;
  };
  return forecast(seed, {
    title: `Praying ${counted(since, "turn")} after ${OCCASIONS[after]}${wishes ? `, ${grouped(elapsed)} after ${wishesOf(prayer)}` : ""}`,
    wiki,
    inputs,
    rule: (dice) => tryPrayer(prayer, countdown, rules, dice),
    describe: ({ values }) => ({
      effect: `${values.safe === "yes" ? "safe" : "not safe"}: the timeout is ${amount(values.timeout)}`,
      detail: values.safe === "yes" ? undefined : RESULTS[values.result],
      tone: values.safe === "yes" ? "good" : "deadly",
    }),
    summarize: (outcomes) => {
      const safe = outcomes.chance(({ values }) => values.safe === "yes");
      const reason = obstacle(prayer, rules);
      const leadsTo = (result: Result): boolean => outcomes.values.some(({ values }) => values.result === result);
      const levels = TROUBLES.slice(1).map(
        (level): Line => ({
          label: `${capitalized(NAMES[level])}, ${percent(safetyIn(level))}`,
          text: EXAMPLES[level],
        }),
      );
      const cost = { title: "If it is not safe", lines: [costOfFailing(prayer, rules, !leadsTo("wrath"))] };
      const untold = origin("trouble") === "default" && trouble !== "major" && !reason && !safe.certain;
      const waits = ceiling.certain && !safe.certain;
      const standing = present([
        origin("anger") === "default" && "no anger",
        origin("luck") === "default" && "no bad Luck",
        origin("level") === "default" && levelMovesLowHp(prayer, rules) && `level ${prayer.level}`,
      ]);
      const state =
        origin("trouble") === "default" && trouble === "none" && safe.certain
          ? ""
          : ` ${trouble === "none" ? "with" : "in"} ${NAMES[trouble]}`;
      const chance = safe.certain
        ? "the timeout is low enough"
        : safe.possible
          ? `${percent(safe)} safe`
          : "it is too soon";
      const verdict = reason
        ? `Don't: ${reason}, whatever the timeout.`
        : `${verdictOn(safe.opposite)}: ${chance}${state}.`;
      return {
        tone: toneFor(safe),
        lead: present([verdict, aboutHp(prayer, rules)]).join(" "),
        assuming: standing.length && safe.possible ? `Assuming ${listed(standing)}.` : undefined,
        lines: present([
          untold && `${percent(safetyIn("major"))} if Weak or nearly dead.`,
          waits && `${wait(!isRandom ? 100 : safe.toNumber() < 0.95 ? 95 : 99)}.`,
        ]),
        rows: reason ? rowsOf(outcomes, ({ values }) => ({ effect: RESULTS[values.result] })) : [],
        keepsRows: true,
        sections: present([
          untold && { title: "In trouble", lines: levels },
          waits && isRandom && { title: "Waiting", lines: [[90, 95, 99].map(wait).join(", ")] },
          (leadsTo("too soon") || leadsTo("wrath")) && cost,
        ]),
        notes: present([
          ceiling.possible &&
            !ceiling.certain &&
            `A neutral god rejects the undead 1 time in 10, so waiting never beats ${percent(ceiling)}.`,
          !reason &&
            isRandom &&
            `${wishes ? "Each wish added" : "A wish since then (wishes:1) adds"} 50 to 149 turns, and a sacrifice takes some off. Do not pray on another god's altar.`,
        ]),
        chart: reason ? undefined : () => safetyChart(prayer, countdown, ceiling, safe, trouble),
      };
    },
  });
}
