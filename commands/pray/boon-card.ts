import type { Context } from "../../src/command/define.ts";
import { totalLuck } from "../../src/hero/derive.ts";
import { present } from "../../src/lists.ts";
import type { Boon, BoonOutcome, SafePrayer } from "../../src/mechanics/pray/boon.ts";
import { CROWNING, favorChance, pray } from "../../src/mechanics/pray/boon.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import { honorsOf, timeoutAfterPrayer } from "../../src/mechanics/pray/timeout.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast, rowsOf } from "../../src/reply/forecast.ts";
import { amount, longTail, odds } from "../../src/reply/numbers.ts";
import { grouped } from "../../src/words.ts";
import { timesIn } from "./explanations.ts";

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

const CURSED: typeof BOONS = { ...BOONS, weapon: "your weapon cursed", uncurse: "your weapons and armor cursed" };

const boonText = ({ values, curses }: BoonOutcome): string => (curses ? CURSED : BOONS)[values.boon];

export function boonCard(prayer: SafePrayer, inputs: Card["inputs"], { rules, seed }: Context<PrayerRules>): Card {
  const { record, status, where } = prayer;
  const luck = totalLuck(prayer);
  const timeoutText = (honors: number): string => {
    const timeout = timeoutAfterPrayer(prayer, honors, rules);
    return longTail((share) => timeout.percentile(share));
  };
  return forecast<BoonOutcome>(seed, {
    title: `Prayer boons: Luck ${luck}, record ${grouped(record)}`,
    wiki: "Prayer",
    inputs,
    spread: { quantity: "timeout", label: "New prayer timeout" },
    rule: (dice) => pray(prayer, rules, dice),
    describe: (outcome) => ({
      effect: `${boonText(outcome)}; the timeout is ${amount(outcome.values.timeout)}`,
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
      const mayGoUnheard = where === "floor" && rules.reach({ ...prayer, place: "dungeon" })?.certain === false;
      const inattention = rules.inattention(prayer);
      return {
        tone: "good",
        assuming: `If it is safe${mayGoUnheard ? " and Moloch hears it" : ""}, and you are in no trouble.`,
        lead: favorChance(prayer).possible
          ? `${odds(favor)} for a favor.${crowning.possible ? ` ${odds(crowning)} to be crowned.` : uncrowned}`
          : `No favor: that takes ${need}.`,
        lines: present([
          { label: "New timeout", text: timeoutText(honors) },
          crowning.possible && { label: "Once crowned", text: `${timeoutText(honors + 1)}, after every prayer` },
        ]),
        notes: present([inattention.possible && `Your god forgets a favor ${timesIn(inattention)}.`]),
        rows: rowsOf(outcomes, (outcome) => ({ effect: boonText(outcome) })),
      };
    },
  });
}
