import type { Context } from "../../src/command/define.ts";
import { at, oncePer, present } from "../../src/lists.ts";
import { GUARDIAN_LEVEL, type GuardianOutcome, guardian, WORTHY_RECORD } from "../../src/mechanics/angel/guardian.ts";
import type { Encounter, GuardianRules } from "../../src/mechanics/angel/rules.ts";
import { lowest } from "../../src/odds/arithmetic.ts";
import { explore } from "../../src/odds/dice.ts";
import { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { barChart } from "../../src/reply/chart.ts";
import { type Description, figuresOf, forecast, likeliest, type Summary } from "../../src/reply/forecast.ts";
import { amount, odds, spreadOf } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";

const [TITLE, HP_LABEL] = ["Arriving on the Astral Plane", "Guardian's HP"];

function describeGuardian({ says, values }: GuardianOutcome, { record }: Encounter): Description {
  const { hostiles, level, hp, weapon, enchantment, reflection } = values;
  if (hostiles)
    return {
      effect: `no guardian, but ${amount(hostiles)} hostile Angel${hostiles === 1 ? "" : "s"}`,
      quote: says[0],
      tone: "risky",
    };
  if (hp === "none" || enchantment === "none")
    return {
      effect: `no guardian: ${record < WORTHY_RECORD ? `that takes a record of ${WORTHY_RECORD} or more` : "your god respects your petless conduct"}`,
    };
  const gear = `a +${amount(enchantment)} ${weapon} and ${reflection === "shield" ? "a shield" : "an amulet"} of reflection`;
  return { effect: `a ${values.guardian} level ${level} guardian with ${amount(hp)} HP, ${gear}`, tone: "good" };
}

const hpOdds = (rules: GuardianRules): Odds<number> => oddsOfValue(GUARDIAN_LEVEL.odds(), rules.hp);

const hpText = oncePer((rules: GuardianRules): string => spreadOf(hpOdds(rules)));

function summaryOf(outcomes: Odds<GuardianOutcome>, hero: Encounter, rules: GuardianRules): Summary {
  const first = at(outcomes.values, 0);
  if (first.values.guardian === "none") {
    const { effect, tone } = describeGuardian(first, hero);
    return { lead: `${capitalized(effect)}.`, tone };
  }
  const weapons = outcomes.map(({ values }) => values.weapon);
  const plus = oddsOfValue(outcomes, ({ values: { enchantment } }) => (enchantment === "none" ? 0 : enchantment));
  const shield = outcomes.chance(({ values }) => values.reflection === "shield");
  return {
    tone: "good",
    lead: `A ${first.values.guardian} guardian Angel of level ${amount(GUARDIAN_LEVEL)} joins you.`,
    transcript: first.says,
    lines: [
      { label: "HP", text: hpText(rules) },
      { label: "Weapon", text: likeliest(weapons, 4) },
      { label: "Enchantment", text: spreadOf(plus) },
      { label: "Reflection", text: `a shield ${odds(shield)}, else an amulet` },
    ],
    rows: [],
    notes: present([
      first.values.guardian === "peaceful" && "Without a pet so far it is peaceful, not tame as the wiki says.",
      rules.leavesOnConflict
        ? "Causing conflict later swaps it for hostile Angels."
        : "Causing conflict later does not swap it for hostile Angels in this game.",
    ]),
    chart: () => barChart(TITLE, HP_LABEL, hpOdds(rules)),
  };
}

export function guardianCard(
  hero: Encounter & { status: Parameters<typeof guardian>[1] },
  { rules, seed }: Context<GuardianRules>,
): Card {
  // The summary tells level and HP apart from the gear, so it need not try the gear at every level.
  const levels = seed === undefined ? Odds.certain(lowest(GUARDIAN_LEVEL.odds())) : undefined;
  const card = forecast(seed, {
    title: TITLE,
    wiki: "Angel",
    rule: (dice) => guardian(hero, hero.status, rules, dice, levels),
    spread: { quantity: "hp", label: HP_LABEL },
    describe: (outcome) => describeGuardian(outcome, hero),
    summarize: (outcomes) => summaryOf(outcomes, hero, rules),
  });
  return Object.assign(card, { figures: () => figuresOf(explore((dice) => guardian(hero, hero.status, rules, dice))) });
}
