import type { Context } from "../command/define.ts";
import { present, unique } from "../lists.ts";
import { eat, isRotten } from "../mechanics/eating/eat.ts";
import type { Eater, MealOutcome, MealValues } from "../mechanics/eating/meal.ts";
import type { Odds } from "../odds/odds.ts";
import type { Card, Row, Tone } from "../reply/card.ts";
import { forecast } from "../reply/forecast.ts";
import { amount, odds } from "../reply/numbers.ts";
import type { Monster } from "../tables/rows.ts";
import { capitalized, grouped, signed } from "../words.ts";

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

function summarize(outcomes: Odds<MealOutcome>): Omit<Card, "title"> {
  const meals = outcomes.map(({ values }) => values);
  const doom = meals.values.find(isFatal);
  if (doom) return { tone: "deadly", lead: `Deadly: ${EFFECTS[doom.effect]}.`, rows: [] };
  const [harms, gains] = [eventRows(meals, harmsOf), eventRows(meals, gainsOf)];
  const [best] = gains;
  const lowered = ({ effect }: Row): string => effect.replace(/^(?!Int)./, (letter) => letter.toLowerCase());
  const what = (row: Row): string => (row.chance.certain ? lowered(row) : `${odds(row.chance)} for ${lowered(row)}`);
  const food = meals.values.map(({ nutrition }) => nutrition);
  const rot = meals.chance(isRotten);
  const rows = [...harms, ...gains.map((row) => ({ ...row, effect: `Gain ${lowered(row)}` }))];
  return {
    tone: harms.length ? "risky" : "good",
    lead: harms[0]
      ? `Risky: ${what(harms[0])}.`
      : `Safe.${best ? ` ${best.chance.certain ? "It gives " : ""}${what(best)}.` : ""}`,
    lines: [
      {
        label: "Nutrition",
        text: `${grouped(Math.max(...food))}${rot.possible && Math.max(...food) ? `; as little as ${grouped(Math.min(...food))} if rotten` : ""}`,
      },
    ],
    rows: rows.length > 1 ? rows : [],
    notes: present([
      rot.possible && `Even fresh, it is rotten ${odds(rot)}, which can briefly confuse, blind or knock you out.`,
      "An old corpse gives deadly food poisoning, unless it is a lizard or lichen.",
    ]),
  };
}

export function mealCard(corpse: Monster, eater: Eater, inputs: Card["inputs"], { game, seed }: Context): Card {
  return forecast(seed, {
    title: `Eating: ${corpse.name}`,
    wiki: "Corpse",
    inputs,
    spread: { quantity: "damage", label: "Damage" },
    rule: (dice) => eat(corpse, eater, game.rules.eating, dice),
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
