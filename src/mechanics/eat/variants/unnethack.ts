// eat.c eatcorpse and cpostfx
import type { EatingRules } from "../meal.ts";
import { AGE_MESSAGES } from "../messages.ts";
import { disenchanter, luckyEye } from "../specialties.ts";

export const TAINT_LINES = {
  tainted: { ...AGE_MESSAGES.tainted, text: "Ulch! That {flesh} was tainted!" },
  taintedKin: { ...AGE_MESSAGES.taintedKin, text: "Ulch! That {flesh} was tainted, you cannibal!" },
};

export const asInUnnethack = (parent: EatingRules): EatingRules => ({
  ...parent,
  taintLines: TAINT_LINES,
  whyUncovered: ({ symbol }) => (symbol === "D" ? "its dragons are shuffled for each game" : undefined),
  specialties: {
    ...parent.specialties,
    "evil eye": luckyEye,
    disenchanter(meal) {
      if (meal.dice.chance(1, 2)) disenchanter(meal);
      return true;
    },
  },
});
