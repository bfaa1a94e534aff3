import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import type { Enchanting, EnchantOutcome } from "../../src/mechanics/enchant/enchant.ts";
import type { Rule } from "../../src/odds/dice.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast, rowsOf } from "../../src/reply/forecast.ts";
import { odds } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { signed } from "../../src/words.ts";

const BECOMES: Readonly<Record<string, string>> = { "worm tooth": "a crysknife", crysknife: "a worm tooth" };

function signedSpan(outcomes: Odds<EnchantOutcome>): string {
  const pluses = outcomes.values.map(({ values }) => Number(values.enchantment));
  return `${signed(Math.min(...pluses))} to ${signed(Math.max(...pluses))}`;
}

export function enchantCard(
  enchanting: Enchanting,
  limit: number,
  rule: Rule<EnchantOutcome>,
  inputs: Card["inputs"],
  { seed }: Context,
): Card {
  const { item, artifact, enchantment, buc } = enchanting;
  const effectOf = ({ values, overloaded }: EnchantOutcome): string => {
    if (values.enchantment === "destroyed") return "destroyed";
    if (overloaded) return `fades to ${signed(values.enchantment)}`;
    const plus = `${values.enchantment === enchantment ? "stays" : "becomes"} ${signed(values.enchantment)}`;
    return values.transformed === "yes" ? `turns into ${BECOMES[item.name] ?? "scale mail"}, and ${plus}` : plus;
  };
  return forecast(seed, {
    title: `Enchanting ${signed(enchantment)} ${(artifact ?? item).name}, ${buc} scroll`,
    wiki: `Scroll of enchant ${item.class === "armor" ? "armor" : "weapon"}`,
    inputs,
    spread: { quantity: "enchantment", label: "New enchantment" },
    rule,
    describe: (outcome) => ({
      effect: `it ${effectOf(outcome).replace("destroyed", "is destroyed")}`,
      tone: outcome.values.enchantment === "destroyed" ? "deadly" : outcome.overloaded ? "risky" : "good",
    }),
    summarize: (outcomes) => {
      const loss = outcomes.chance(({ values }) => values.enchantment === "destroyed");
      const harm = outcomes.chance(({ overloaded }) => overloaded === true);
      const warning = outcomes.chance(({ warns }) => warns);
      const rows = rowsOf(outcomes, (outcome) => {
        return {
          effect: effectOf(outcome),
          quote: outcome.overloaded ? outcome.says[0] : undefined,
        };
      });
      const verdict = buc === "cursed" ? "No risk of losing it" : "Safe";
      return {
        tone: loss.possible ? "deadly" : harm.possible || buc === "cursed" ? "risky" : "good",
        lead: harm.possible
          ? `${verdictOn(harm)}: ${odds(harm)} ${loss.possible ? "to destroy it" : "that it fades to +0"}.`
          : `${verdict}: it ${rows.length === 1 ? effectOf(at(outcomes.values, 0)) : `ends ${signedSpan(outcomes)}`}.`,
        lines: [{ label: "Safe limit", text: `read only at ${signed(limit)} or less` }],
        rows,
        notes: present([
          warning.possible &&
            `${warning.certain ? "It" : `With chance ${odds(warning)} it`} vibrates, to warn that it is past the limit.`,
        ]),
      };
    },
  });
}
