// One whole corpse: eat.c eatcorpse, rottenfood, cprefx and bite.

import { kinOf } from "../../hero/derive.ts";
import { between, d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import { say } from "../shared/message.ts";
import { digestOrdinary } from "./intrinsics.ts";
import type { MealValues } from "./meal.ts";
import { type Eater, type EatingRules, has, type Meal, type MealOutcome, resists, type Serving } from "./meal.ts";
import { AGE_MESSAGES, MEAL_MESSAGES as SAYS } from "./messages.ts";
import { type Decay, decayOf } from "./rot.ts";
import { NOTHING_SPECIAL } from "./specialties.ts";

const ROT = Odds.weighted([
  ["confused", 4],
  ["blinded", 3],
  ["unconscious", 3],
  ["rotten", 6],
] as const);
const ROT_HARMS: readonly string[] = ROT.values;
export const isRotten = (meal: MealValues): boolean => ROT_HARMS.includes(meal.harm);

/** Each bite gives the same whole share. With less food than turns, only some bites give a point. */
export function evenBites(food: number, turns: number): number {
  if (food === 0 || turns === 0) return 0;
  if (food >= turns) return food - (food % turns);
  const skipEvery = turns % food;
  return skipEvery ? Math.min(food - 1, turns - Math.ceil(turns / skipEvery)) : 0;
}

/** All of the food, and a point more when the bites come out even. */
export const wholeMeal = (food: number, turns: number): number =>
  food + Number(food > 0 && turns >= 2 && food % turns === 0);

export const petrifiesEater = (corpse: Monster): boolean =>
  hasTrait(corpse, "petrifies on touch") || corpse.name === "Medusa";

const LEAST_STRENGTH = 3;
const [STRENGTH_DUE, POISON_DAMAGE] = [d(1, 4), d(1, 15)];

/** What Strength cannot pay is paid in hit points (attrib.c losestr). */
function poison({ eater, rules, after, dice }: Meal): void {
  const due = dice.pick(STRENGTH_DUE.odds());
  const lost = Math.min(due, eater.strength - LEAST_STRENGTH);
  let damage = POISON_DAMAGE;
  for (let paid = lost; paid < due; paid++) damage = damage.plus(rules.frailty);
  after.harm = "poisoned";
  after.damage = damage;
  after.strength = 0 - lost;
}

function firstTaste(meal: Meal, decay: Decay): void {
  const { corpse, after, says, dice } = meal;
  if (hasTrait(corpse, "acidic") && !resists(meal, "acid")) {
    says.push(say(SAYS.acid));
    Object.assign(after, { harm: "acid", damage: d(1, 15) });
  } else if (hasTrait(corpse, "poisonous") && dice.chance(4, 5)) {
    says.push(say(SAYS.poisonous));
    if (resists(meal, "poison")) says.push(say(SAYS.resisted));
    else poison(meal);
  } else if (!has(meal, "sickness") && (decay === "foul" || (decay === "stale" && dice.chance(4, 5)))) {
    says.push(say(AGE_MESSAGES.ill));
    Object.assign(after, { harm: "ill", damage: d(1, 8) });
  } else if (!meal.rules.neverRots(corpse) && dice.chance(1, 7)) {
    const harm = dice.pick(ROT);
    after.harm = harm;
    says.push(say(SAYS.rotten), ...(harm === "rotten" ? [] : [say(SAYS[harm])]));
  }
}

const hasTaboos = (meal: Meal): boolean =>
  !has(meal, "caveman") && meal.eater.race.name !== "orc" && meal.eater.race.name !== "lycanthrope";

function isCannibal(meal: Meal): boolean {
  const kin = kinOf(meal.eater.race);
  return (hasTrait(meal.corpse, kin) || hasTrait(meal.corpse, meal.rules.cousins?.[kin] ?? kin)) && hasTaboos(meal);
}

const CANNIBALISM = { luck: between(-5, -2), aggravate: "yes" } as const;

function fleshOf({ symbol, name }: Monster): string {
  if (symbol === "F") return "fungoid vegetation";
  return "bjP".includes(symbol) && name !== "black pudding" ? "protoplasm" : "meat";
}

/** The meal ends here, so of the taboos only cannibalism counts. */
function taint(meal: Meal): void {
  const { corpse, after, says } = meal;
  const cannibal = isCannibal(meal);
  says.push(say(meal.rules.taintLines[cannibal ? "taintedKin" : "tainted"], { flesh: fleshOf(corpse) }));
  Object.assign(after, { harm: "tainted" }, cannibal && CANNIBALISM);
  if (has(meal, "sickness")) says.push(say(AGE_MESSAGES.resisted));
  else after.effect = "food poisoning";
}

function breakTaboos(meal: Meal): void {
  const { corpse, after, says } = meal;
  if (isCannibal(meal)) {
    says.push(say(SAYS.cannibal));
    Object.assign(after, CANNIBALISM);
  } else if (meal.rules.companions.includes(corpse.name) && hasTaboos(meal)) {
    says.push(say(SAYS.domestic, { monster: corpse.name }));
    after.aggravate = "yes";
  }
}

/** Returns whether the hero lives to go on eating. */
function firstBite(meal: Meal): boolean {
  const { corpse, after, says } = meal;
  breakTaboos(meal);
  const stoned = petrifiesEater(corpse) && !resists(meal, "petrification");
  if (stoned || hasTrait(corpse, "rider")) {
    after.effect = stoned ? "stoned" : "death";
    says.push(say(stoned ? SAYS.stoned : SAYS.fatal));
    return false;
  }
  if (corpse.name === "green slime" && !has(meal, "unchanging")) {
    after.effect = "slimed";
    says.push(say(SAYS.slimed));
  }
  return true;
}

/** A rotten meal shrinks to a quarter, unless the hero passed out. */
function nourishment({ corpse, rules }: Meal, shrunk: boolean): number {
  const turns = 3 + Math.floor(corpse.weight / 64);
  if (!shrunk) return rules.nutrition(corpse.nutrition, turns);
  const food = Math.max(rules.leastQuarter, Math.floor(corpse.nutrition / 4));
  return rules.nutrition(food, Math.round((turns * food) / corpse.nutrition));
}

function digest(meal: Meal): void {
  const { corpse, eater, rules, after } = meal;
  if (hasTrait(corpse, "werecreature") && !rules.specialties[corpse.name])
    after.effect = eater.race.name === "lycanthrope" ? "none" : "lycanthropy";
  else if ((rules.specialties[corpse.name] ?? NOTHING_SPECIAL)(meal)) digestOrdinary(meal);
}

export function eat(serving: Serving, eater: Eater, rules: EatingRules, dice: Dice): MealOutcome {
  const { corpse, buc } = serving;
  const after: MealValues = {
    harm: "none",
    effect: "none",
    gains: "none",
    loses: "none",
    aggravate: "no",
    damage: 0,
    strength: 0,
    intelligence: 0,
    level: 0,
    luck: 0,
    energy: 0,
    nutrition: 0,
  };
  if (rules.tracks) after.percent = rules.tracks.percent;
  const says: string[] = [];
  const meal: Meal = { corpse, buc, eater, rules, dice, says, after };
  const decay = dice.pick(decayOf(serving, rules));
  if (decay === "foul" && !rules.escapesTaint(corpse, eater)) {
    taint(meal);
    return { says, values: after };
  }
  firstTaste(meal, decay);
  const rotten = isRotten(after);
  const shrunk = rotten && after.harm !== "unconscious";
  if (rotten && corpse.nutrition === 0) {
    if (shrunk) says.push(say(SAYS.rotsAway));
  } else if (firstBite(meal)) {
    after.nutrition = nourishment(meal, shrunk);
    digest(meal);
  }
  return { says, values: after };
}
