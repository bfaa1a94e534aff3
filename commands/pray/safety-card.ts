import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { inGehennom, luckAfter, TROUBLES, type Trouble, timeoutAllowed } from "../../src/mechanics/gods/standing.ts";
import { wrath } from "../../src/mechanics/gods/wrath.ts";
import type { PrayerRules } from "../../src/mechanics/pray/timeout.ts";
import { obstacle, type Prayer, timeoutSet, tryPrayer, welcome } from "../../src/mechanics/pray/timeout.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import type { Sum } from "../../src/odds/tail.ts";
import type { Card, Line, Tone } from "../../src/reply/card.ts";
import { type Chart, curve } from "../../src/reply/chart.ts";
import { forecast, likeliest } from "../../src/reply/forecast.ts";
import { amount, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, listed } from "../../src/words.ts";
import { punishmentText } from "../sacrifice/effects.ts";

const wiki = "Prayer";
const NAMES: Readonly<Record<Trouble, string>> = { none: "no trouble", minor: "minor trouble", major: "major trouble" };
const EXAMPLES: Readonly<Record<Trouble, string>> = {
  none: "",
  minor: "Hungry, blind, stunned, confused, hallucinating, punished, wounded legs, a cursed worn item or luckstone",
  major:
    "Weak or worse, HP at most 5 or about 1/7 of its maximum, stoning, sliming, strangling, lava, illness, lycanthropy",
};
const OCCASIONS = { start: "the start", prayer: "a prayer", gift: "a gift", wrath: "a god's wrath" } as const;

const toneFor = (safe: Chance): Tone =>
  safe.toNumber() >= 0.95 ? "good" : safe.toNumber() >= 0.5 ? "risky" : "deadly";

/** pray.c prayer_done. Praying too soon angers the god before the wrath is rolled. */
function costOfFailing(prayer: Prayer, rules: PrayerRules, tooSoon: boolean): string {
  const { luck, anger, alignment, place } = prayer;
  if (inGehennom(place)) return "No help, and most likely Moloch's wrath.";
  const soured = tooSoon ? { luck: luckAfter(luck, -3), anger: anger + 1 } : {};
  const offense = { ...prayer, ...soured, timeout: 0, godName: () => "" };
  const punishments = explore((dice) => punishmentText(wrath(offense, alignment, rules, dice)));
  const costs = `protection lost and a new timeout. Then: ${likeliest(punishments, 6)}.`;
  return tooSoon ? `Luck -3, anger +1, ${costs}` : `No help, ${costs} Too soon as well, it adds Luck -3 and anger +1.`;
}

function safetyChart(prayer: Prayer, set: Sum, ceiling: Chance, safe: Chance): Chart {
  const { since, luckstone, after } = prayer;
  const last = Math.ceil(Math.max(set.percentile(99), since) * 1.05);
  const heightFor = (trouble: Trouble) => (turns: number) =>
    ceiling.toNumber() * set.roughlyAtMost(turns + timeoutAllowed(trouble, luckstone));
  return {
    kind: "curves",
    title: "Chance that praying is safe",
    xLabel: `Turns since ${OCCASIONS[after]}`,
    yLabel: "Safe",
    series: TROUBLES.map((trouble) => ({ name: capitalized(NAMES[trouble]), points: curve(last, heightFor(trouble)) })),
    mark: { x: since, y: safe.toNumber(), label: `You: ${percent(safe)}` },
    summary: `${percent(safe)} safe after ${counted(since, "turn")}, with ${NAMES[prayer.trouble]}.`,
  };
}

export function safetyCard(
  prayer: Prayer,
  inputs: Card["inputs"],
  { rules, seed, origin }: Context<PrayerRules>,
): Card {
  const { since, trouble, luckstone, after, status } = prayer;
  const set = timeoutSet(prayer, rules);
  const ceiling = welcome(prayer, rules);
  const safetyIn = (level: Trouble): Chance =>
    set.chanceAtMost(since + timeoutAllowed(level, luckstone)).times(ceiling);
  const wait = (goal: number): string => {
    const turns = set.percentile(goal) - timeoutAllowed(trouble, luckstone) - since;
    return `${goal}% ${turns > 0 ? `in ${counted(turns, "more turn")}` : "now"}`;
  };
  return forecast(seed, {
    title: `Praying ${counted(since, "turn")} after ${OCCASIONS[after]}`,
    wiki,
    inputs,
    rule: (dice) => tryPrayer(prayer, set, rules, dice),
    describe: ({ values }) => ({
      effect: `${values.safe === "yes" ? "safe" : "not safe"}: the timeout is ${amount(values.timeout)}`,
      tone: values.safe === "yes" ? "good" : "deadly",
    }),
    summarize: (outcomes) => {
      const safe = outcomes.chance(({ values }) => values.safe === "yes");
      const reason = obstacle(prayer, rules);
      const polymorphed = status.has("demon") || status.has("undead");
      const levels = TROUBLES.slice(1).map(
        (level): Line => ({
          label: `${capitalized(NAMES[level])}, ${percent(safetyIn(level))}`,
          text: EXAMPLES[level],
        }),
      );
      const cost = { title: "If it is not safe", lines: [costOfFailing(prayer, rules, !reason)] };
      const untold = origin("trouble") === "default" && !reason && !safe.certain;
      const waits = ceiling.certain && !safe.certain;
      const standing = present([
        origin("anger") === "default" && "no anger",
        origin("luck") === "default" && "no bad Luck",
      ]);
      const state =
        origin("trouble") === "default" && safe.certain
          ? ""
          : ` ${trouble === "none" ? "with" : "in"} ${NAMES[trouble]}`;
      const chance = safe.certain
        ? "the timeout is low enough"
        : safe.possible
          ? `${percent(safe)} safe`
          : "it is too soon";
      return {
        tone: toneFor(safe),
        lead: reason ? `Don't: ${reason}, whatever the timeout.` : `${verdictOn(safe.opposite)}: ${chance}${state}.`,
        assuming: standing.length && safe.possible ? `Assuming ${listed(standing)}.` : undefined,
        lines: present([
          untold && `${percent(safetyIn("major"))} if Weak or nearly dead.`,
          waits && `${wait(after === "start" ? 100 : safe.toNumber() < 0.95 ? 95 : 99)}.`,
        ]),
        rows: [],
        sections: present([
          untold && { title: "In trouble", lines: levels },
          waits && after !== "start" && { title: "Waiting", lines: [[90, 95, 99].map(wait).join(", ")] },
          !safe.certain && !(reason && polymorphed) && cost,
        ]),
        notes: present([
          ceiling.possible &&
            !ceiling.certain &&
            `A neutral god rejects the undead 1 time in 10, so waiting never beats ${percent(ceiling)}.`,
          !reason &&
            after !== "start" &&
            "A wish since then adds 50 to 149 turns, and a sacrifice takes some off. Do not pray on another god's altar.",
        ]),
        chart: reason ? undefined : () => safetyChart(prayer, set, ceiling, safe),
      };
    },
  });
}
