import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import type { Course } from "../../src/mechanics/unicorn-horn/course.ts";
import { type Harm, type HornRules, useCursed } from "../../src/mechanics/unicorn-horn/horn.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { odds } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";

export const HARMS: Readonly<Record<Harm, string>> = {
  sick: "a deadly illness",
  blind: "blindness",
  hallucinating: "hallucination",
  nauseous: "nausea",
  confused: "confusion",
  stunned: "stunning",
  deaf: "deafness",
  attribute: "a point off an attribute",
};

export function cursedCard({ status, uses, buc }: Course, { rules, seed, caveat }: Context<HornRules>): Card {
  if (uses > 1) caveat("This is for one use: a cursed horn only does harm.");
  const effectOf = (harm: Harm): string =>
    harm === "sick" && status.has(harm) ? "your time to live cut to a third" : HARMS[harm];
  return forecast(seed, {
    title: "Cursed unicorn horn",
    wiki: "Unicorn horn",
    inputs: { buc },
    rule: (dice) => useCursed(status, rules, dice),
    describe: ({ values: { harm } }) => ({ effect: effectOf(harm), tone: harm === "sick" ? "deadly" : "risky" }),
    summarize: (outcomes) => {
      const illness = outcomes.chance(({ values }) => values.harm === "sick");
      const verdict = status.has("sick") ? "Don't" : verdictOn(illness);
      return {
        tone: "deadly",
        lead: `${verdict}: ${odds(illness)} for ${effectOf("sick")}. It cures nothing, so uncurse it first.`,
        notes: present([
          !status.has("sick") && "The illness kills in 20 or more turns unless something else cures it.",
        ]),
      };
    },
  });
}
