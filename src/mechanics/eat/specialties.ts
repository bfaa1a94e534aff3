// Corpses with an effect of their own: eat.c cpostfx.
import { range } from "../../lists.ts";
import type { Quantity } from "../../odds/amount.ts";
import { type Message, say } from "../shared/message.ts";
import { has, type Meal, type MealValues, type Specialty } from "./meal.ts";
import { LOSS_MESSAGES, MEAL_MESSAGES as SAYS } from "./messages.ts";

/** A corpse that does this and nothing more. */
export const only =
  (effect: (meal: Meal) => unknown): Specialty =>
  (meal) => {
    effect(meal);
    return false;
  };

const causes = (effect: MealValues["effect"], unless?: string): Specialty =>
  only((meal) => Object.assign(meal.after, { effect: unless && has(meal, unless) ? "none" : effect }));

export const NOTHING_SPECIAL: Specialty = () => true;
const NOTHING_TRACKED: Specialty = () => false;

/** At full energy, two tries in three overflow, and one overflow in three raises the maximum. */
export function buzz({ after, says, dice, rules }: Meal): void {
  if (!dice.chance(2, 9)) return;
  after.energy += 1;
  says.push(say(rules.buzzLine));
}

const stalker = only((meal) => {
  meal.after.effect = "stunned";
  meal.after.gains = has(meal, "invisible") ? "invisibility" : "temporary invisibility";
});

export const fleetingStalker = only((meal) => {
  meal.after.effect = "stunned";
  if (!has(meal, "invisible")) meal.after.gains = "temporary invisibility";
});

export const luckyEye = (line: Message, changes: readonly Quantity[] = [-1, 0, 1, 2]): Specialty =>
  only(({ after, says, dice }) => {
    after.luck = dice.among(changes);
    says.push(say(line));
  });

const quantumMechanic = only((meal) => {
  meal.after[has(meal, "speed") ? "loses" : "gains"] = "speed";
  meal.says.push(say(has(meal, "speed") ? SAYS.slower : SAYS.faster));
});

export const mindFlayer: Specialty = (meal) => {
  if (has(meal, "max-int") || meal.dice.chance(1, 2)) return true;
  meal.after.intelligence = 1;
  meal.says.push(say(SAYS.brainFood));
  return false;
};

/** The order in which sit.c attrcurse looks. The blanks are intrinsics that are not tracked. */
const LOSSES = ["fire", "teleportitis", "poison", "telepathy", "cold", "", "", "speed", "", "", ""];

export const disenchanter = only((meal) => {
  const lost = LOSSES.slice(meal.dice.among(range(0, LOSSES.length - 1))).find((intrinsic) => has(meal, intrinsic));
  const line = LOSS_MESSAGES[lost ?? ""];
  meal.after.loses = lost ?? "none";
  if (line) meal.says.push(say(line));
});

export const displacerBeast = only(({ after }) => Object.assign(after, { gains: "displacement" }));

const each = (names: string, specialty: Specialty): Record<string, Specialty> =>
  Object.fromEntries(names.split(", ").map((name) => [name, specialty]));

export const SPECIALTIES: Readonly<Record<string, Specialty>> = {
  newt: only(buzz),
  wraith: only(({ after }) => Object.assign(after, { level: 1 })),
  stalker,
  "quantum mechanic": quantumMechanic,
  ...each("nurse, lizard", NOTHING_TRACKED),
  ...each("bat, giant bat", causes("stunned")),
  ...each("small mimic, large mimic, giant mimic", causes("mimicking", "unchanging")),
  ...each("chameleon, doppelganger, genetic engineer", causes("polymorphed", "unchanging")),
  ...each("mind flayer, master mind flayer", mindFlayer),
};
