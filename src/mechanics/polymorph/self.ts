// The hero polymorphs: polyself.c polyself and newman.

import { kinOf } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { clamp, oncePer } from "../../lists.ts";
import { between, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { hasTrait, type Monster, type Race } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { message } from "../shared/message.ts";
import type { PolymorphRules } from "./rules.ts";

export const SELF_MESSAGES = {
  shock: message("You shudder for a moment.", "A polymorph failed with system shock, for 1 to 30 damage."),
  newMan: message("You feel like a new man!", "A polymorph remade you as your own race."),
  withered: message(
    "Your new form doesn't seem healthy enough to survive.",
    "A polymorph remade you with a level or HP below 1, which kills.",
  ),
};

export interface Shifter extends Pick<Hero, "constitution" | "level" | "race"> {
  readonly hp?: number;
  /** Asked for with polymorph control. */
  readonly into?: Monster;
}

export type Shifted = Outcome<{
  readonly result: "shock" | "new man" | "monster";
  readonly form: string;
  readonly level: number | "dead";
  readonly damage: Quantity;
  readonly died: "yes" | "no";
}>;

const WORST_SHOCK = 30;

export const isForm = (monster: Monster): boolean =>
  !hasTrait(monster, "no polymorph form") && monster.name !== "giant";

export const isKin = (form: Monster, race: Race): boolean => hasTrait(form, kinOf(race));

/** The forms that the hero may draw, by name. Those of the hero's own race are one blank. */
export type Forms = Odds<string>;

const nameOf = (form: Monster, race: Race): string => (isKin(form, race) ? "" : form.name);

const randomForms = oncePer((tables: Tables) => {
  const rows = tables.monsters();
  const end = rows.findIndex(({ name }) => name === "long worm tail");
  const forms = Odds.even(rows.slice(0, end).filter(isForm));
  return oncePer((race: Race) => forms.map((form) => nameOf(form, race)));
});

export const formsOf = ({ into, race }: Shifter, tables: Tables): Forms =>
  into ? Odds.certain(nameOf(into, race)) : randomForms(tables)(race);

const shifted = (
  result: Shifted["values"]["result"],
  level: number | "dead",
  damage: Quantity = 0,
  form = "none",
): Shifted["values"] => ({ result, form, level, damage, died: yesNo(level === "dead") });

function shock({ level, hp = WORST_SHOCK + 1 }: Shifter, dice: Dice): Shifted {
  const harmless = Math.min(WORST_SHOCK, hp - 1);
  const values = dice.chance(harmless, WORST_SHOCK)
    ? shifted("shock", level, between(1, harmless))
    : shifted("shock", "dead", between(hp, WORST_SHOCK));
  return { says: [SELF_MESSAGES.shock.text], values };
}

function newMan({ level: from, hp, into, race }: Shifter, rules: PolymorphRules, dice: Dice): Shifted {
  const level = Math.min(30, from + dice.among([-2, -1, 0, 1, 2]));

  if (level < 1 || (!into && hp !== undefined && dice.chance(rules.witherings(hp, from, level), 19)))
    return { says: [SELF_MESSAGES.withered.text], values: shifted("new man", "dead") };
  const { text } = SELF_MESSAGES.newMan;
  return { says: [race.name === "human" ? text : text.replace("man", race.name)], values: shifted("new man", level) };
}

const shockChance = (constitution: number, { shockRoll }: PolymorphRules): Chance =>
  Chance.of(clamp(shockRoll - constitution, 0, shockRoll), shockRoll + 1);

export function polymorphSelf(hero: Shifter, forms: Forms, rules: PolymorphRules, dice: Dice): Shifted {
  if (!hero.into && dice.happens(shockChance(hero.constitution, rules))) return shock(hero, dice);
  if (dice.chance(1, 5)) return newMan(hero, rules, dice);
  const form = dice.pick(forms);
  if (!form) return newMan(hero, rules, dice);
  return { says: [], values: shifted("monster", hero.level, 0, form) };
}
