import { between } from "../../odds/amount.ts";
import { hasTrait } from "../../tables/rows.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { evenBites, petrifiesEater, wholeMeal } from "./eat.ts";
import { absorbOne } from "./intrinsics.ts";
import { type EatingRules, has, resists } from "./meal.ts";
import { AGE_MESSAGES, GAIN_MESSAGES, LOSS_MESSAGES, MEAL_MESSAGES } from "./messages.ts";
import { disenchanter, displacerBeast, NOTHING_SPECIAL, SPECIALTIES } from "./specialties.ts";
import { asInEvilhack, EVILHACK_MESSAGES } from "./variants/evilhack.ts";
import { asInSlashem } from "./variants/slashem.ts";
import { asInUnnethack, EVIL_EYE_LINES, TAINT_LINES } from "./variants/unnethack.ts";
import { asInXnethack, MODERATE_BUZZ } from "./variants/xnethack.ts";

const v343: EatingRules = {
  absorb: absorbOne,
  companions: ["little dog", "dog", "large dog", "kitten", "housecat", "large cat"],
  taintLines: AGE_MESSAGES,
  buzzLine: MEAL_MESSAGES.buzz,
  neverRots: ({ name }) => name === "lizard" || name === "lichen",
  escapesTaint: (corpse, eater) =>
    corpse.name === "acid blob" || (hasTrait(corpse, "petrifies on touch") && !resists({ eater }, "petrification")),
  headStart: 100,
  dropOwnCorpseOld: [],
  specialties: SPECIALTIES,
  frailty: 6,
  castersGiveEnergy: false,
  giantStrength: 1,
  strengthCaps: { elf: 18, gnome: 68, orc: 68 },
  leastQuarter: 1,
  nutrition: evenBites,
};

const v367: EatingRules = {
  ...v343,
  neverRots: (corpse) => v343.neverRots(corpse) || hasTrait(corpse, "rider"),
  escapesTaint: (corpse, eater) =>
    corpse.name === "acid blob" ||
    (corpse.name === "green slime" && !has({ eater }, "unchanging")) ||
    (petrifiesEater(corpse) && !resists({ eater }, "petrification")),
  specialties: { ...SPECIALTIES, nurse: NOTHING_SPECIAL, disenchanter },
  giantStrength: "drawn",
};

const v500: EatingRules = {
  ...v367,
  neverRots: (corpse) => v367.neverRots(corpse) || corpse.name === "acid blob",
  // What is eaten of a monster that leaves no corpse is a glob.
  escapesTaint: (corpse, eater) => !corpse.corpse || v367.escapesTaint(corpse, eater),
  headStart: 51,
  specialties: { ...v367.specialties, lizard: NOTHING_SPECIAL, "displacer beast": displacerBeast },
  frailty: between(3, 6),
  castersGiveEnergy: true,
};

const races = ["human", "elf", "dwarf", "gnome", "orc"];
const wholeMeals: EatingRules = { ...v367, races, leastQuarter: 0, nutrition: wholeMeal };

export const eating = byGame(
  {
    topic: "eating corpses",
    messages: {
      Corpse: [...Object.values(MEAL_MESSAGES), ...Object.values(AGE_MESSAGES)],
      Property: [...Object.values(GAIN_MESSAGES), ...Object.values(LOSS_MESSAGES)],
    },
    variantMessages: {
      Corpse: [...Object.values(TAINT_LINES), ...Object.values(EVIL_EYE_LINES), MODERATE_BUZZ],
      Property: EVILHACK_MESSAGES,
    },
  },
  allMarked("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v500,
    slashem: asInSlashem(v343),
    xnethack: asInXnethack({ ...v500, races }),
    evilhack: asInEvilhack(wholeMeals),
    unnethack: asInUnnethack(wholeMeals),
  }),
);
