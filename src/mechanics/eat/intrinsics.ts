// What an ordinary corpse gives: eat.c cpostfx and givit, attrib.c gainstr.
import { d } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import { say } from "../shared/message.ts";
import { has, type Meal, strengthCap } from "./meal.ts";
import { GAIN_MESSAGES, MEAL_MESSAGES } from "./messages.ts";
import { buzz } from "./specialties.ts";

const STRENGTH = "strength";
const DIE_FOR: Readonly<Record<string, number>> = { telepathy: 1, teleportitis: 10, "teleport control": 12 };
const SECOND_DIE_FOR: Readonly<Record<string, number>> = { acid: 3, petrification: 6 };

/** Some intrinsics get a second try, and either will do. */
export function chanceOf(intrinsic: string, { name, level }: Monster): Chance {
  const secondDie = SECOND_DIE_FOR[intrinsic];
  const venomous = intrinsic === "poison" && (name === "killer bee" || name === "scorpion");
  const second = secondDie ? Chance.of(level, secondDie) : Chance.of(Number(venomous), 4);
  return Chance.of(level, DIE_FOR[intrinsic] ?? 15).opposite.times(second.opposite).opposite;
}

export function gainStrength({ eater, rules, after, dice }: Meal): void {
  const now = eater.strength + after.strength;
  const sides = now < 18 ? (dice.chance(1, 4) ? 6 : 1) : now < 18 + 85 ? 10 : 1;
  after.strength = Math.min(now + dice.pick(d(1, sides).odds()), strengthCap(eater.race, rules)) - eater.strength;
}

export function grant({ after, says }: Meal, intrinsic: string, line = GAIN_MESSAGES[intrinsic]): void {
  after.gains = after.gains === "none" ? intrinsic : `${after.gains},${intrinsic}`;
  if (line) says.push(say(line));
}

/** `others` are further entries in the draw. */
export function drawIntrinsic(meal: Meal, others: readonly ("strength" | "energy")[], chance = chanceOf): void {
  const { corpse, dice } = meal;
  const entries = others.length ? [...(corpse.conveys ?? []), ...others] : (corpse.conveys ?? []);
  if (!entries.length) return;
  const drawn = dice.among(entries);
  if (drawn === "energy") buzz(meal);
  else if (drawn === STRENGTH) {
    if (entries.length > 1 || dice.chance(1, 2)) gainStrength(meal);
  } else if (dice.happens(chance(drawn, corpse)) && !has(meal, drawn)) grant(meal, drawn);
}

export const casts = ({ attacks }: Monster): boolean => attacks.some(({ how }) => how === "cast");

export function digestOrdinary(meal: Meal): void {
  const { corpse, rules } = meal;
  if (
    corpse.name === "violet fungus" ||
    corpse.attacks.some(({ effect }) => effect === "stun" || effect === "hallucination")
  ) {
    if (meal.after.effect !== "sick") meal.after.effect = "hallucinating";
    meal.says.push(say(MEAL_MESSAGES.greatStuff));
  }
  rules.absorb(meal);
}

export function absorbOne(meal: Meal): void {
  const { corpse, rules, dice } = meal;
  if (rules.castersGiveEnergy && casts(corpse)) buzz(meal);
  const giant = hasTrait(corpse, "giant");
  if (giant && rules.giantStrength !== "drawn" && dice.chance(1, rules.giantStrength)) gainStrength(meal);
  drawIntrinsic(meal, giant && rules.giantStrength === "drawn" ? [STRENGTH] : []);
}
