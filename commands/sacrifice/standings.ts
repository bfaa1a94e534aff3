// How an offering would go in the standings that the player did not give.

import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { UNICORN_RECORD } from "../../src/mechanics/sacrifice/offer.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import type { Offering, SacrificeRules } from "../../src/mechanics/sacrifice/rules.ts";
import { angerRelief, MOST_ABSOLVED, timeoutRelief } from "../../src/mechanics/sacrifice/value.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { assuming } from "../../src/reply/advice.ts";
import type { Section } from "../../src/reply/card.ts";
import { inGoodStanding } from "./inputs.ts";

/** Players rarely know these three numbers, so each is tried for them. */
export function otherStandings(
  offering: Offering,
  rules: SacrificeRules,
  outcomes: Odds<OfferingOutcome>,
): Section | undefined {
  const first = at(outcomes.values, 0);
  const { alignment, corpse, altar, converted } = offering;
  if (first.verdict === "altar won") {
    const fate =
      altar === "moloch" || converted || alignment === "unaligned"
        ? "you are rejected and punished"
        : "this converts you, not the altar";
    const text = `${fate}. Anger and the timeout do not change the odds.`;
    return { title: "Not in good standing?", lines: [{ label: "Record below 0", text }] };
  }
  if (!inGoodStanding(first)) return undefined;
  const value = rules.worth(offering, rules);
  const calmed = angerRelief(value, alignment);
  const absolved = Math.min(value, MOST_ABSOLVED) + (corpse.unicorn ? UNICORN_RECORD : 0);
  return {
    title: `Not in good standing? This corpse (value ${value}) gives the first that applies`,
    lines: [
      { label: "God angry", text: calmed ? `anger -${calmed}` : "nothing, as it is too weak" },
      { label: "Record below 0", text: `up to +${absolved}` },
      { label: "Timeout running", text: `-${timeoutRelief(value, alignment)} turns` },
    ],
  };
}

/** The standings that nobody gave, and that would change the outcome altogether. */
export function standingAssumed(first: OfferingOutcome, { origin }: Context): string | undefined {
  const unknown = (option: string): boolean => origin(option) === "default";
  if (first.verdict === "altar won")
    return unknown("record") ? "If your record is negative, don't: it backfires." : undefined;
  const terms = present([unknown("anger") && "no anger", unknown("timeout") && "timeout 0"]);
  return inGoodStanding(first) ? assuming(terms) : undefined;
}
