import type { Context } from "../../src/command/define.ts";
import { strengthText } from "../../src/hero/strength.ts";
import { at, present } from "../../src/lists.ts";
import {
  type Burden,
  bagWeight,
  burdenOf,
  type Carrier,
  type CarryRules,
  ENCUMBRANCES,
  goldWeight,
  limitsOf,
  MOST_CAPACITY,
} from "../../src/mechanics/carry/carry.ts";
import { Odds } from "../../src/odds/odds.ts";
import { assuming, bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card, Section } from "../../src/reply/card.ts";
import { figuresOf } from "../../src/reply/forecast.ts";
import { capitalized, grouped } from "../../src/words.ts";

const nameOf = (step: number): string => at(ENCUMBRANCES, step).name;

function leadOf({ capacity, load, step }: Burden): string {
  if (!load) return `You can carry ${grouped(capacity)} unencumbered.`;
  const margin = step
    ? `Drop ${grouped(load - capacity)} to be unencumbered`
    : `${load === capacity ? "Nothing" : grouped(capacity - load)} more fits`;
  return `${capitalized(nameOf(step))}: ${grouped(load)} of ${grouped(capacity)}. ${margin}.`;
}

function slowing({ capacity, load, step }: Burden): string[] {
  if (!step) return [];
  const [limits, { speed }] = [limitsOf(capacity), at(ENCUMBRANCES, step)];
  const [lighter, limit] = [at(limits, step - 1), limits[step]];
  return present([
    speed ? `A normal speed of 12 falls to ${speed}.` : "You cannot move.",
    step > 1 && lighter > capacity && `Drop ${grouped(load - lighter)} to be ${nameOf(step - 1)}.`,
    limit !== undefined && `${grouped(limit + 1 - load)} more makes you ${nameOf(step + 1)}.`,
  ]);
}

function advice(carrier: Carrier, rules: CarryRules, now: Burden): string | undefined {
  if (!now.step) return undefined;
  const changes: Change<Carrier>[] = [
    ["With the bag blessed", { buc: "blessed" }],
    ["Once healed", { status: new Set([...carrier.status].filter((word) => !word.startsWith("wounded"))) }],
    ["While levitating", { status: new Set(["levitating"] as const) }],
  ];
  const best = bestChange(carrier, changes, (changed) => now.step - burdenOf(changed, rules).step, 0);
  if (!best) return undefined;
  const { step, load, capacity } = burdenOf(best.changed, rules);
  return `${best.label}: ${nameOf(step)}, ${grouped(load)} of ${grouped(capacity)}.`;
}

function stepsOf(capacity: number): Section {
  const limits = limitsOf(capacity);
  const lines = limits.map(
    (limit, step) =>
      limit !== limits[step - 1] && { label: capitalized(nameOf(step)), text: `up to ${grouped(limit)}` },
  );
  return { title: "Your limits", lines: present(lines) };
}

export function carryCard(carrier: Carrier, { rules, origin, caveat, seed }: Context<CarryRules>): Card {
  const { strength, constitution, weight, gold, bag, buc, status } = carrier;
  const burden = burdenOf(carrier, rules);
  const { capacity, load, step } = burden;
  if (bag === undefined && origin("buc") === "typed")
    caveat("buc was not used: give bag, the weight of what is in your bag of holding.");
  const guesses = present([
    origin("strength") === "default" && `Strength ${strengthText(strength)}`,
    origin("constitution") === "default" && `Constitution ${constitution}`,
  ]);
  const values = { capacity, load, encumbrance: nameOf(step) };
  return {
    title: "Carrying capacity",
    wiki: "Encumbrance",
    tone: step ? "risky" : "plain",
    lead: leadOf(burden),
    assuming: status.has("levitating") ? undefined : assuming(guesses),
    lines: present([
      advice(carrier, rules, burden),
      bag !== undefined && `The ${buc} bag weighs ${grouped(bagWeight(carrier, rules))} with ${grouped(bag)} in it.`,
      gold && `${grouped(gold)} gold weighs ${grouped(goldWeight(gold))}.`,
      ...slowing(burden),
      !load && capacity > 1 && `Burdened above that, and stressed from ${grouped(at(limitsOf(capacity), 1) + 1)}.`,
    ]),
    sections: [stepsOf(capacity)],
    notes: [
      `Capacity stops at ${grouped(MOST_CAPACITY)}, where Strength and Constitution add up to 38. 18/01 counts as 19, 18/32 as 20, and 18/82 to 21 as 21.`,
      "This is for your natural form, on foot, off the Plane of Air, with an ordinary bag of holding that is not inside another bag.",
    ],
    inputs: {
      ...(!status.has("levitating") && { strength: strengthText(strength), constitution }),
      ...(load && { weight, gold }),
      ...(bag !== undefined && { bag, buc }),
    },
    // Nothing is random, so no roll is offered, and one that is asked for gives the same answer.
    unplayable: true,
    roll: seed === undefined ? undefined : { seed, values, messages: [] },
    figures: () => figuresOf(Odds.certain({ says: [], values })),
  };
}
