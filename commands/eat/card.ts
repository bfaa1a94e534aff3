import type { Context } from "../../src/command/define.ts";
import { present, unique } from "../../src/lists.ts";
import { eat, isRotten } from "../../src/mechanics/eat/eat.ts";
import type { Eater, EatingRules, MealOutcome, MealValues } from "../../src/mechanics/eat/meal.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card, Row, Tone } from "../../src/reply/card.ts";
import type { Summary } from "../../src/reply/forecast.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed, signed } from "../../src/words.ts";

const EFFECTS: Readonly<Record<MealValues["effect"], string>> = {
  none: "",
  stoned: "you turn to stone",
  death: "you die",
  slimed: "you start turning to slime",
  stunned: "you are stunned",
  hallucinating: "you hallucinate",
  mimicking: "you mimic gold, helpless",
  polymorphed: "you polymorph",
  lycanthropy: "you catch lycanthropy",
};

export const intrinsicName = (word: string): string =>
  /^(tele|displace|speed)|invisibility/.test(word) ? word : `${word} resistance`;

const isFatal = ({ effect }: MealValues): boolean => effect === "stoned" || effect === "death" || effect === "slimed";

/** `exact` gives a rolled meal's numbers; the odds pool them. */
function harmsOf(meal: MealValues, exact: boolean): string[] {
  const { harm, effect, loses, damage, strength, level, luck, energy, aggravate } = meal;
  const weakened = exact ? strength < 0 && `Strength ${strength}` : "up to 4 Strength";
  return present([
    EFFECTS[effect],
    harm === "poisoned" && `poison (${present([`${amount(damage)} damage`, weakened]).join(", ")})`,
    harm === "acid" && `acid (${amount(damage)} damage)`,
    luck && `cannibalism (Luck ${amount(luck)})`,
    aggravate === "yes" && "you aggravate monsters",
    loses !== "none" && `you lose ${intrinsicName(loses)}`,
    level < 0 && "you lose a level",
    energy < 0 && `maximum energy ${energy}, and ${amount(damage)} damage`,
  ]);
}

function gainsOf({ gains, strength, intelligence, level, energy }: MealValues, exact: boolean): string[] {
  const brief = gains === "acid" || gains === "petrification" || gains === "displacement";
  return present([
    gains !== "none" && `${intrinsicName(gains)}${brief ? ", briefly" : ""}`,
    strength > 0 && (exact ? `Strength ${signed(strength)}` : "more Strength"),
    intelligence && "Intelligence +1",
    level > 0 && "a level",
    energy > 0 && `maximum energy +${energy}`,
  ]);
}

const toneOf = (meal: MealValues): Tone => (isFatal(meal) ? "deadly" : harmsOf(meal, false).length ? "risky" : "good");

/** Each thing that can happen, with its own chance: one meal can bring several. */
function eventRows(meals: Odds<MealValues>, eventsOf: (meal: MealValues, exact: boolean) => string[]): Row[] {
  const told = meals.map((meal) => eventsOf(meal, false));
  return unique(told.values.flat())
    .map((event) => ({ effect: capitalized(event), chance: told.chance((events) => events.includes(event)) }))
    .sort((a, b) => b.chance.toNumber() - a.chance.toNumber());
}

/** The resistance whose lack a harm rests on. */
function resistanceTo({ harm, effect }: MealValues): string | undefined {
  return effect === "stoned" ? "stoning" : harm === "poisoned" ? "poison" : harm === "acid" ? "acid" : undefined;
}

function summarize(outcomes: Odds<MealOutcome>): Summary {
  const meals = outcomes.map(({ values }) => values);
  const lacked = unique(present(meals.values.map(resistanceTo)));
  const assuming = lacked.length ? `Assuming no ${listed(lacked, "or")} resistance.` : "If it is fresh.";
  const doom = meals.values.find(isFatal);
  if (doom) {
    const lead = `${verdictOn(meals.chance(isFatal), true)}: ${EFFECTS[doom.effect]}.`;
    return { tone: "deadly", lead, assuming: lacked.length ? assuming : undefined, rows: [] };
  }
  const [harms, gains] = [eventRows(meals, harmsOf), eventRows(meals, gainsOf)];
  const [[worst], [best]] = [harms, gains];
  const lowered = ({ effect }: Row): string => effect.replace(/^(?!Int)./, (letter) => letter.toLowerCase());
  const what = (row: Row): string => (row.chance.certain ? lowered(row) : `${odds(row.chance)} for ${lowered(row)}`);
  const food = meals.values.map(({ nutrition }) => nutrition);
  const rot = meals.chance(isRotten);
  const verdict = verdictOn(meals.chance((meal) => harmsOf(meal, false).length > 0));
  const prize = best ? ` ${best.chance.certain ? "It gives " : ""}${what(best)}.` : "";
  const lead = worst ? `${verdict}: ${what(worst)}.` : `${verdict}.${prize}`;
  const rows = [
    ...harms.slice(1),
    ...gains.slice(worst ? 0 : 1).map((row) => ({ ...row, effect: `Gain ${lowered(row)}` })),
  ];
  return {
    tone: worst ? "risky" : "good",
    lead,
    summary: worst && lead + prize,
    assuming,
    lines: [
      {
        label: "Nutrition",
        text: `${grouped(Math.max(...food))}${rot.possible && Math.max(...food) ? `; as little as ${grouped(Math.min(...food))} if rotten` : ""}`,
      },
    ],
    rows,
    keepsRows: true,
    notes: present([
      rot.possible && `Even fresh, it is rotten ${odds(rot)}, which can briefly confuse, blind or knock you out.`,
      "An old corpse gives deadly food poisoning, unless it is a lizard or lichen.",
    ]),
  };
}

export function mealCard(
  corpse: Monster,
  eater: Eater,
  inputs: Card["inputs"],
  { rules, seed }: Context<EatingRules>,
): Card {
  return forecast(seed, {
    title: `Eating: ${corpse.name}`,
    wiki: "Corpse",
    inputs,
    spread: { quantity: "damage", label: "Damage" },
    rule: (dice) => eat(corpse, eater, rules, dice),
    describe: ({ values }) => {
      const rot = isRotten(values) && (values.harm === "rotten" ? "rotten" : `rotten: ${values.harm}`);
      const gains = gainsOf(values, true).map((gain) => `you gain ${gain}`);
      const effect = present([
        rot,
        ...harmsOf(values, true),
        ...gains,
        !isFatal(values) && `${grouped(values.nutrition)} nutrition`,
      ]);
      return { effect: effect.join("; "), tone: toneOf(values) };
    },
    summarize,
  });
}
