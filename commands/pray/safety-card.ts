import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { TROUBLES, type Trouble } from "../../src/mechanics/gods/standing.ts";
import { obstacle, type Result, tryPrayer, welcome } from "../../src/mechanics/pray/answer.ts";
import { isPolymorphed } from "../../src/mechanics/pray/audience.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import { type Countdown, countdownOf, type Prayer } from "../../src/mechanics/pray/timeout.ts";
import { allowances, worstTrouble } from "../../src/mechanics/pray/trouble.ts";
import { chanceInTime, roughlyInTime, turnsUntil } from "../../src/mechanics/pray/waiting.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Card, Line, Tone } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { forecast, rowsOf } from "../../src/reply/forecast.ts";
import { amount, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, grouped } from "../../src/words.ts";
import {
  aboutHp,
  aboutHunger,
  aboutReach,
  assumptions,
  costOfFailing,
  examplesOf,
  hasteText,
  timesIn,
} from "./explanations.ts";

const wiki = "Prayer";
const NAMES: Readonly<Record<Trouble, string>> = { none: "no trouble", minor: "minor trouble", major: "major trouble" };
const OCCASIONS = { start: "the start", prayer: "a prayer", gift: "a gift", wrath: "a god's wrath" } as const;

function resultText(result: Result, prayer: Prayer, rules: PrayerRules): string {
  const turned = `${isPolymorphed(prayer) ? "back to your own form, with" : "no help, and"} 1 to 20 damage`;
  return {
    heard: "your prayer is heard",
    unheard: "not heard: no help, and no harm done",
    "too soon": `too soon: ${hasteText(rules)}, anger and a punishment`,
    wrath: "wrath: protection lost, and a punishment",
    ignored: "no help, but no punishment",
    turned,
    spurned: `${turned}; then Luck -3 and the altar's god punishes you`,
    refused: "no prayer is made, and no harm done",
  }[result];
}

const toneFor = (safe: Chance): Tone =>
  safe.toNumber() >= 0.95 ? "good" : safe.toNumber() >= 0.5 ? "risky" : "deadly";

const wishesOf = ({ wishes }: Prayer): string => (wishes === 1 ? "a wish" : `${wishes} wishes`);

function safetyChart(
  prayer: Prayer,
  rules: PrayerRules,
  { set, elapsed }: Countdown,
  ceiling: Chance,
  safe: Chance,
  state: Trouble,
): Chart {
  const { after, wishes } = prayer;
  const last = Math.ceil(Math.max(set.percentile(99), elapsed) * 1.05);
  const heightFor = (trouble: Trouble): ((turns: number) => number) => {
    const allowed = allowances(prayer, trouble, rules);
    return (turns) => ceiling.toNumber() * roughlyInTime(set, turns, allowed);
  };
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

export function safetyCard(prayer: Prayer, inputs: Card["inputs"], context: Context<PrayerRules>): Card {
  const { rules, seed, origin } = context;
  const { since, after, wishes } = prayer;
  const ailments = rules.ailments(prayer);
  const trouble = worstTrouble(prayer, rules);
  const countdown = countdownOf(prayer, rules);
  const { set, elapsed } = countdown;
  const isRandom = after !== "start" || wishes > 0;
  const ceiling = welcome(prayer, rules);
  const safetyIn = (level: Trouble): Chance =>
    chanceInTime(set, elapsed, allowances(prayer, level, rules)).times(ceiling);
  const wait = (goal: number): string => {
    const turns = turnsUntil(goal, set, allowances(prayer, trouble, rules)) - elapsed;
    return `${goal}% ${turns > 0 ? `in ${counted(turns, "more turn")}` : "now"}`;
  };
  const wishText = rules.wishPenalty
    ? `${wishes ? "Each wish added" : "A wish since then (wishes:1) adds"} 50 to 149 turns`
    : "A wish adds no turns in this game";
  return forecast(seed, {
    title: `Praying ${counted(since, "turn")} after ${OCCASIONS[after]}${wishes ? `, ${grouped(elapsed)} after ${wishesOf(prayer)}` : ""}`,
    wiki,
    inputs,
    rule: (dice) => tryPrayer(prayer, countdown, rules, dice),
    describe: ({ values }) => ({
      effect: `${values.safe === "yes" ? "safe" : "not safe"}: the timeout is ${amount(values.timeout)}`,
      detail: values.result === "heard" ? undefined : resultText(values.result, prayer, rules),
      tone: values.safe === "yes" ? "good" : "deadly",
    }),
    summarize: (outcomes) => {
      const safe = outcomes.chance(({ values }) => values.safe === "yes");
      const reason = obstacle(prayer, rules);
      const leadsTo = (result: Result): boolean => outcomes.values.some(({ values }) => values.result === result);
      const lineFor = (level: Trouble): Line => ({
        label: `${capitalized(NAMES[level])}, ${percent(safetyIn(level))}`,
        text: examplesOf(level, ailments),
      });
      const untold = origin("trouble") === "default" && trouble !== "major" && !reason && !safe.certain;
      const waits = ceiling.certain && !safe.certain;
      const standing = safe.possible ? assumptions(prayer, context) : [];
      const inattention = rules.inattention(prayer);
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
        tone: leadsTo("unheard") && toneFor(safe) === "good" ? "risky" : toneFor(safe),
        lead: present([
          !reason && aboutReach(prayer, rules),
          verdict,
          aboutHp(prayer, rules),
          !reason && aboutHunger(prayer, rules),
        ]).join(" "),
        assuming: assuming(standing),
        lines: present([
          untold && `${percent(safetyIn("major"))} if ${ailments.hunger === "always" ? "Weak or " : ""}nearly dead.`,
          waits && `${wait(!isRandom ? 100 : safe.toNumber() < 0.95 ? 95 : 99)}.`,
        ]),
        rows: reason ? rowsOf(outcomes, ({ values }) => ({ effect: resultText(values.result, prayer, rules) })) : [],
        keepsRows: true,
        sections: present([
          untold && { title: "In trouble", lines: [lineFor("minor"), lineFor("major")] },
          waits && isRandom && { title: "Waiting", lines: [[90, 95, 99].map(wait).join(", ")] },
          (leadsTo("too soon") || leadsTo("wrath")) && {
            title: "If it is not safe",
            lines: [costOfFailing(prayer, rules, !leadsTo("wrath"))],
          },
        ]),
        notes: present([
          ceiling.possible &&
            !ceiling.certain &&
            `Your god rejects the undead ${timesIn(ceiling.opposite)}, so waiting never beats ${percent(ceiling)}.`,
          !reason &&
            trouble !== "major" &&
            inattention.possible &&
            `Your god overlooks minor trouble ${timesIn(inattention)}.`,
          !reason && isRandom && `${wishText}, and a sacrifice takes some off. Do not pray on another god's altar.`,
        ]),
        chart: reason ? undefined : () => safetyChart(prayer, rules, countdown, ceiling, safe, trouble),
      };
    },
  });
}
