import type { Context } from "../../src/command/define.ts";
import { at, present, unique } from "../../src/lists.ts";
import { eat, isRotten } from "../../src/mechanics/eat/eat.ts";
import type { Eater, EatingRules, MealOutcome, MealValues } from "../../src/mechanics/eat/meal.ts";
import { lowest } from "../../src/odds/arithmetic.ts";
import { Chance } from "../../src/odds/chance.ts";
import { Odds } from "../../src/odds/odds.ts";
import type { Card, Row, Tone } from "../../src/reply/card.ts";
import type { Summary } from "../../src/reply/forecast.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, grouped, listed, signed } from "../../src/words.ts";
import { type AgeWording, ageWording, type Dish } from "./age.ts";

const EFFECTS: Readonly<Record<MealValues["effect"], string>> = {
  none: "",
  stoned: "you turn to stone",
  death: "you die",
  slimed: "you start turning to slime",
  "food poisoning": "food poisoning",
  sick: "food poisoning",
  stunned: "you are stunned",
  hallucinating: "you hallucinate",
  mimicking: "you mimic gold, helpless",
  polymorphed: "you polymorph",
  lycanthropy: "you catch lycanthropy",
};

export const intrinsicName = (word: string): string =>
  /^(tele|displace|speed)|invisib/.test(word) ? word : `${word} resistance`;

/** Whether what a corpse gives wears off. */
export const isBrief = (gain: string): boolean =>
  gain === "acid" || gain === "petrification" || gain === "displacement";

const leastOf = (luck: MealValues["luck"]): number => (typeof luck === "number" ? luck : lowest(luck.odds()));
const isPoisoning = ({ effect }: MealValues): boolean => effect === "food poisoning" || effect === "sick";
const isFatal = ({ effect }: MealValues): boolean => effect === "stoned" || effect === "death" || effect === "slimed";

/** `exact` gives a rolled meal's numbers; the odds pool them. */
function harmsOf(meal: MealValues, exact: boolean): string[] {
  const { harm, effect, loses, damage, strength, level, luck, energy, aggravate } = meal;
  const weakened = exact ? strength < 0 && `Strength ${strength}` : "up to 4 Strength";
  return present([
    EFFECTS[effect],
    harm === "poisoned" && `poison (${present([`${amount(damage)} damage`, weakened]).join(", ")})`,
    harm === "acid" && `acid (${amount(damage)} damage)`,
    harm === "ill" && `mild illness (${amount(damage)} damage)`,
    leastOf(luck) < 0 && (aggravate === "yes" ? `cannibalism (Luck ${amount(luck)})` : `Luck ${amount(luck)}`),
    aggravate === "yes" && "you aggravate monsters",
    loses !== "none" && `you lose ${intrinsicName(loses)}`,
    level < 0 && "you lose a level",
    energy < 0 && `maximum energy ${energy}, and ${amount(damage)} damage`,
  ]);
}

function gainsOf(
  { gains, strength, intelligence, level, energy, luck, percent }: MealValues,
  exact: boolean,
): string[] {
  const worded = (gain: string): string =>
    percent && !gain.startsWith("tele")
      ? `+${percent}% ${intrinsicName(gain)}`
      : `${intrinsicName(gain)}${isBrief(gain) ? ", briefly" : ""}`;
  const others = present([
    leastOf(luck) > 0 && `Luck +${amount(luck)}`,
    strength > 0 && (exact ? `Strength ${signed(strength)}` : "more Strength"),
    intelligence && "Intelligence +1",
    level > 0 && "a level",
    energy > 0 && `maximum energy +${energy}`,
  ]);
  return gains === "none" ? others : gains.split(",").map(worded).concat(others);
}

const toneOf = (meal: MealValues): Tone =>
  isFatal(meal) || isPoisoning(meal) ? "deadly" : harmsOf(meal, false).length ? "risky" : "good";

/** Each thing that can happen, with its own chance, as one meal can bring several; and the chance of any. */
function eventsIn(
  { values, weights, total }: Odds<MealValues>,
  eventsOf: (meal: MealValues, exact: boolean) => string[],
): { rows: Row[]; any: Chance } {
  const ways = new Map<string, bigint>();
  let any = 0n;
  values.forEach((meal, i) => {
    const events = eventsOf(meal, false);
    if (events.length) any += at(weights, i);
    for (const event of events) ways.set(event, (ways.get(event) ?? 0n) + at(weights, i));
  });
  const rows: Row[] = [];
  ways.forEach((own, event) => {
    rows.push({ effect: capitalized(event), chance: new Chance(own, total) });
  });
  return { rows: rows.sort((a, b) => Number(b.chance.ways - a.chance.ways)), any: new Chance(any, total) };
}

/** The resistance whose lack a harm rests on. */
function resistanceTo({ harm, effect }: MealValues): string | undefined {
  return effect === "stoned" ? "stoning" : harm === "poisoned" ? "poison" : harm === "acid" ? "acid" : undefined;
}

function poisoningLead(meals: Odds<MealValues>, harm: Chance): string {
  const chance = meals.chance(isPoisoning);
  const kills = meals.values.every((meal) => isPoisoning(meal) || isFatal(meal));
  const doom = meals.values.find(isFatal);
  return present([
    `${verdictOn(harm, kills)}: ${chance.certain ? (meals.values.every(({ harm }) => harm === "tainted") ? "it is tainted, with" : "it gives") : `${odds(chance)} for`} food poisoning, fatal in ${meals.values.some(({ harm }) => harm === "tainted") ? "10 to 19" : "as few as 20"} turns.`,
    doom && `Otherwise ${EFFECTS[doom.effect]}.`,
    "Cures: unicorn horn, prayer, eucalyptus leaf, vomiting.",
  ]).join(" ");
}

function summarize(outcomes: Odds<MealOutcome>, aging: AgeWording): Summary {
  const meals = new Odds(
    outcomes.values.map(({ values }) => values),
    outcomes.weights,
    outcomes.total,
  );
  const lacked = unique(present(meals.values.map(resistanceTo)));
  const partial = meals.values.some(({ percent }) => percent !== undefined) ? ", not even partial" : "";
  const unresisted = lacked.length ? `Assuming no ${listed(lacked, "or")} resistance${partial}.` : undefined;
  const assuming = present([aging.origin, unresisted, aging.assuming]).join(" ") || undefined;
  const poisons = meals.values.some(isPoisoning);
  const doom = meals.values.find(isFatal);
  if (doom && !poisons) {
    const lead = `${verdictOn(meals.chance(isFatal), true)}: ${EFFECTS[doom.effect]}.`;
    return { tone: "deadly", lead, assuming: unresisted, rows: [] };
  }
  const { rows: harms, any: harmed } = eventsIn(meals, harmsOf);
  const gains = eventsIn(meals, gainsOf).rows;
  const worst = harms[0];
  const best = gains[0];
  const lowered = ({ effect }: Row): string => effect.replace(/^(?!Int|Luck)./, (letter) => letter.toLowerCase());
  const what = (row: Row): string =>
    row.chance.certain
      ? lowered(row)
      : `${odds(row.chance)} ${row.effect.startsWith("You ") ? "that" : "for"} ${lowered(row)}`;
  const food = meals.values.filter(({ harm }) => harm !== "tainted").map(({ nutrition }) => nutrition);
  const rot = meals.chance(isRotten);
  const verdict = verdictOn(harmed);
  const prize = best ? ` ${best.chance.certain ? "It gives " : ""}${what(best)}.` : "";
  const lead = worst ? `${verdict}: ${what(worst)}.` : `${verdict}.${prize}`;
  const wasted = meals.chance((meal) => meal.harm === "tainted" && !isPoisoning(meal));
  const rows = present([
    ...(poisons ? harms.filter(({ effect }) => effect !== capitalized(EFFECTS["food poisoning"])) : harms.slice(1)),
    wasted.possible && { chance: wasted, effect: "Tainted: you resist it, but get nothing" },
    ...gains.slice(worst ? 0 : 1).map((row) => ({ chance: row.chance, effect: `Gain ${lowered(row)}` })),
  ]);
  return {
    tone: poisons ? "deadly" : worst ? "risky" : "good",
    lead: poisons ? poisoningLead(meals, harmed) : lead,
    summary: worst && !poisons ? lead + prize : undefined,
    assuming,
    lines: present([
      aging.line,
      food.length > 0 && {
        label: "Nutrition",
        text: `${grouped(Math.max(...food))}${rot.possible && Math.max(...food) ? `; as little as ${grouped(Math.min(...food))} if rotten` : ""}`,
      },
    ]),
    rows,
    keepsRows: true,
    notes: present([
      rot.possible &&
        `Even a fresh corpse can be rotten: here ${odds(rot)}. That can briefly confuse, blind or knock you out.`,
      ...aging.notes,
    ]),
  };
}

export function mealCard(
  dish: Dish,
  eater: Eater,
  inputs: Card["inputs"],
  { rules, seed, origin }: Context<EatingRules>,
): Card {
  const aging = ageWording(dish, eater, rules, origin("age") === "typed");
  return forecast(seed, {
    title: `Eating: ${aging.subject}`,
    wiki: "Corpse",
    inputs,
    spread: { quantity: "damage", label: "Damage" },
    rule: (dice) => eat(dish, eater, rules, dice),
    describe: ({ values }) => {
      const rot = isRotten(values) && (values.harm === "rotten" ? "rotten" : `rotten: ${values.harm}`);
      const gains = gainsOf(values, true).map((gain) => `you gain ${gain}`);
      const effect = present([
        rot,
        values.harm === "tainted" && "tainted",
        ...harmsOf(values, true),
        ...gains,
        !isFatal(values) && !isPoisoning(values) && `${grouped(values.nutrition)} nutrition`,
      ]);
      return { effect: effect.join("; "), tone: toneOf(values) };
    },
    summarize: (outcomes) => summarize(outcomes, aging),
  });
}
