import type { Context } from "../command/define.ts";
import { present } from "../lists.ts";
import { inGehennom, luckAfter, TROUBLES, type Trouble, timeoutAllowed } from "../mechanics/gods/standing.ts";
import { type WrathRules, wrath } from "../mechanics/gods/wrath.ts";
import { type Boon, type BoonOutcome, CROWNING, type Devotee, favorChance, pray } from "../mechanics/prayer/boon.ts";
import { honorsOf, obstacle, type Petition, timeoutSet, tryPrayer, welcome } from "../mechanics/prayer/timeout.ts";
import type { Chance } from "../odds/chance.ts";
import { explore } from "../odds/dice.ts";
import type { Sum } from "../odds/tail.ts";
import type { Card, Line, Tone } from "../reply/card.ts";
import { type Chart, curve } from "../reply/chart.ts";
import { forecast, likeliest, rowsOf } from "../reply/forecast.ts";
import { amount, longTail, odds, percent } from "../reply/numbers.ts";
import { capitalized, counted, grouped } from "../words.ts";
import { punishmentText } from "./sacrifice/effects.ts";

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
function costOfFailing(petition: Petition, rules: WrathRules, tooSoon: boolean): string {
  const { luck, anger, alignment, place } = petition;
  if (inGehennom(place)) return "No help, and most likely Moloch's wrath.";
  const soured = tooSoon ? { luck: luckAfter(luck, -3), anger: anger + 1 } : {};
  const sinner = { ...petition, ...soured, timeout: 0, godName: () => "" };
  const punishments = explore((dice) => punishmentText(wrath(sinner, alignment, rules, dice)));
  const costs = `protection lost and a new timeout. Then: ${likeliest(punishments, 6)}.`;
  return tooSoon ? `Luck -3, anger +1, ${costs}` : `No help, ${costs} Too soon as well, it adds Luck -3 and anger +1.`;
}

function safetyChart(petition: Petition, set: Sum, ceiling: Chance, safe: Chance): Chart {
  const { since, luckstone, after } = petition;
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
    summary: `${percent(safe)} safe after ${counted(since, "turn")}, with ${NAMES[petition.trouble]}.`,
  };
}

export function safetyCard(petition: Petition, inputs: Card["inputs"], { game, seed, given }: Context): Card {
  const { since, trouble, luckstone, after, status } = petition;
  const rules = game.rules.prayer;
  const set = timeoutSet(petition, rules);
  const ceiling = welcome(petition, rules);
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
    rule: (dice) => tryPrayer(petition, set, rules, dice),
    describe: ({ values }) => ({
      effect: `${values.safe === "yes" ? "safe" : "not safe"}: the timeout is ${amount(values.timeout)}`,
      tone: values.safe === "yes" ? "good" : "deadly",
    }),
    summarize: (outcomes) => {
      const safe = outcomes.chance(({ values }) => values.safe === "yes");
      const reason = obstacle(petition, rules);
      const polymorphed = status.has("demon") || status.has("undead");
      const levels = TROUBLES.slice(1).map(
        (level): Line => ({
          label: `${capitalized(NAMES[level])}, ${percent(safetyIn(level))}`,
          text: EXAMPLES[level],
        }),
      );
      const cost = { title: "If it is not safe", lines: [costOfFailing(petition, game.rules.wrath, !reason)] };
      return {
        tone: toneFor(safe),
        lead: reason ? `Not safe, whatever the timeout: ${reason}.` : `${odds(safe)} safe, with ${NAMES[trouble]}.`,
        lines: present([
          ...(given.has("trouble") || reason ? [] : levels),
          ceiling.certain &&
            !safe.certain && {
              label: "Waiting",
              text: after === "start" ? wait(100) : [90, 95, 99].map(wait).join(", "),
            },
        ]),
        rows: [],
        sections: safe.certain || (reason && polymorphed) ? [] : [cost],
        notes: present([
          ceiling.possible &&
            !ceiling.certain &&
            `A neutral god rejects the undead 1 time in 10, so waiting never beats ${percent(ceiling)}.`,
          !reason &&
            after !== "start" &&
            "A wish since then adds 50 to 149 turns, and a sacrifice takes some off. Do not pray on another god's altar.",
        ]),
        chart: reason ? undefined : () => safetyChart(petition, set, ceiling, safe),
      };
    },
  });
}

const BOONS: Readonly<Record<Boon, string>> = {
  none: "nothing",
  weapon: "your weapon blessed",
  "golden glow": "healed, and +5 maximum HP",
  tune: "a hint for the Castle",
  uncurse: "your pack uncursed",
  intrinsic: "an intrinsic, or protection",
  spellbook: "a spellbook",
  crowning: "crowning",
};

export function boonCard(devotee: Devotee, inputs: Card["inputs"], { seed }: Context): Card {
  const { luck, record, status, where, timeoutWith } = devotee;
  const timeoutText = (honors: number): string => longTail((share) => timeoutWith(honors).percentile(share));
  return forecast<BoonOutcome>(seed, {
    title: `A safe prayer in no trouble: Luck ${luck}, record ${grouped(record)}`,
    wiki,
    inputs,
    spread: { quantity: "timeout", label: "New prayer timeout" },
    rule: (dice) => pray(devotee, dice),
    describe: ({ values }) => ({
      effect: `${BOONS[values.boon]}; the timeout is ${amount(values.timeout)}`,
      tone: "good",
    }),
    summarize: (outcomes) => {
      const favor = outcomes.chance(({ values }) => values.boon !== "none");
      const crowning = outcomes.chance(({ values }) => values.boon === "crowning");
      const uncrowned = status.has("crowned")
        ? ""
        : ` No crowning: that takes Luck ${CROWNING.luck} and record ${CROWNING.record}.`;
      const need =
        where === "floor" || record < 4 ? "a record of 14, or 4 on your altar" : "more Luck, or a record of 14";
      const honors = honorsOf(status);
      return {
        tone: "good",
        lead: favorChance(devotee).possible
          ? `${odds(favor)} for a favor.${crowning.possible ? ` ${odds(crowning)} to be crowned.` : uncrowned}`
          : `No favor: that takes ${need}.`,
        lines: present([
          { label: "New timeout", text: timeoutText(honors) },
          crowning.possible && { label: "Once crowned", text: `${timeoutText(honors + 1)}, after every prayer` },
        ]),
        rows: rowsOf(outcomes, ({ values }) => ({ effect: BOONS[values.boon] })),
      };
    },
  });
}
