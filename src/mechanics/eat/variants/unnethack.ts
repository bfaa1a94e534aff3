// eat.c eatcorpse and cpostfx
import { between } from "../../../odds/amount.ts";
import { message } from "../../shared/message.ts";
import type { EatingRules } from "../meal.ts";
import { AGE_MESSAGES } from "../messages.ts";
import { disenchanter, luckyEye } from "../specialties.ts";

export const TAINT_LINES = {
  tainted: { ...AGE_MESSAGES.tainted, text: "Ulch!  That {flesh} was tainted!" },
  taintedKin: { ...AGE_MESSAGES.taintedKin, text: "Ulch!  That {flesh} was tainted, you cannibal!" },
};

export const EVIL_EYE_LINES = {
  blessed: message("You feel more fortunate.", "In UnNetHack, a blessed evil eye corpse gave you 1 to 3 Luck."),
  uncursed: message(
    "You feel your fortunes in flux.",
    "In UnNetHack, an evil eye corpse changed your Luck by -1 to +2.",
  ),
  cursed: message("You feel less fortunate.", "In UnNetHack, a cursed evil eye corpse took 1 to 3 Luck."),
};
const EVIL_EYES = {
  blessed: luckyEye(EVIL_EYE_LINES.blessed, [between(1, 3)]),
  uncursed: luckyEye(EVIL_EYE_LINES.uncursed),
  cursed: luckyEye(EVIL_EYE_LINES.cursed, [between(-3, -1)]),
};

export const asInUnnethack = (parent: EatingRules): EatingRules => ({
  ...parent,
  taintLines: TAINT_LINES,
  whyUncovered: ({ symbol }) => (symbol === "D" ? "its dragons are shuffled for each game" : undefined),
  specialties: {
    ...parent.specialties,
    "evil eye": (meal) => EVIL_EYES[meal.buc](meal),
    disenchanter(meal) {
      if (meal.dice.chance(1, 2)) disenchanter(meal);
      return true;
    },
  },
});
