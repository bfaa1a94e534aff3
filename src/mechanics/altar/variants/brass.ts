import { risksGifts } from "../limits.ts";
import type { AltarRules, Limit } from "../rules.ts";

/** A corpse worth more than half of the best 2d5 never enchants the weapon in place of raising Luck. */
const MOST_THAT_ENCHANTS = 5;

const noEnchanting: Limit = (goal, rested, rules) =>
  goal === "pray" && risksGifts(goal, rested) && rules.worth(rested, rules) <= MOST_THAT_ENCHANTS
    ? "so slight a corpse may enchant your weapon in place of raising Luck, at odds that depend on the weapon. Difficulty 5 or more never does"
    : undefined;

export const asInBrass = (parent: AltarRules): AltarRules => ({ ...parent, limits: [...parent.limits, noEnchanting] });
