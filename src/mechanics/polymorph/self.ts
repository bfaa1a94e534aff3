// The hero polymorphs: polyself.c polyself and newman.
import type { Hero } from "../../hero/hero.ts";
import { clamp, oncePer } from "../../lists.ts";
import { between, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import type { Outcome } from "../../odds/outcome.ts";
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

export const WORST_SHOCK = 30;

export const isForm = (monster: Monster): boolean =>
  !hasTrait(monster, "no polymorph form") && monster.name !== "giant";

const formsIn = oncePer((tables: Tables): Odds<Monster> => {
  const rows = tables.monsters();
  const end = rows.findIndex(({ name }) => name === "long worm tail");
  return Odds.even(rows.slice(0, end).filter(isForm));
});

export const isKin = (form: Monster, race: Race): boolean => hasTrait(form, race.name === "drow" ? "elf" : race.name);

const unchanged = (level: number) => ({ form: "none", level, damage: 0, died: "no" }) as const;
const DEAD = { level: "dead", died: "yes" } as const;

function shock({ level, hp = WORST_SHOCK + 1 }: Shifter, dice: Dice): Shifted {
  const harmless = Math.min(WORST_SHOCK, hp - 1);
  const harm = dice.chance(harmless, WORST_SHOCK)
    ? { damage: between(1, harmless) }
    : { damage: between(hp, WORST_SHOCK), ...DEAD };
  return { says: [SELF_MESSAGES.shock.text], values: { result: "shock", ...unchanged(level), ...harm } };
}

function newMan({ level: from, hp, into, race }: Shifter, rules: PolymorphRules, dice: Dice): Shifted {
  const level = Math.min(30, from + dice.among([-2, -1, 0, 1, 2]));
  const values = { result: "new man", ...unchanged(level) } as const;
  if (level < 1 || (!into && hp !== undefined && dice.chance(rules.witherings(hp, from, level), 19)))
    return { says: [SELF_MESSAGES.withered.text], values: { ...values, ...DEAD } };
  const { text } = SELF_MESSAGES.newMan;
  return { says: [race.name === "human" ? text : text.replace("man", race.name)], values };
}

export const shockChance = (constitution: number, { shockRoll }: PolymorphRules): Chance =>
  Chance.of(clamp(shockRoll - constitution, 0, shockRoll), shockRoll + 1);

export function polymorphSelf(hero: Shifter, tables: Tables, rules: PolymorphRules, dice: Dice): Shifted {
  if (!hero.into && dice.happens(shockChance(hero.constitution, rules))) return shock(hero, dice);
  if (dice.chance(1, 5)) return newMan(hero, rules, dice);
  const forms = hero.into ? Odds.certain(hero.into) : formsIn(tables);
  const form = dice.pick(strangersIn(forms)(hero.race));
  if (!form) return newMan(hero, rules, dice);
  return { says: [], values: { result: "monster", ...unchanged(hero.level), form } };
}

/** The forms by name, with those of the hero's own race as one blank, which keeps the branches few. */
const strangersIn = oncePer((forms: Odds<Monster>) =>
  oncePer((race: Race) => forms.map((form) => (isKin(form, race) ? "" : form.name))),
);
