// fountain.c dipfountain and dowaterdemon, and trap.c erode_obj.
import { Chance } from "../../../odds/chance.ts";
import { message } from "../../shared/message.ts";
import { curseSword, EXCALIBUR_MESSAGES, type ExcaliburRules, type Harm } from "../excalibur.ts";

export const RUSTED_AWAY: Harm = { lost: "crumbled", end: "swordless" };

export const evilhack = {
  prize: ({ alignment, role }) => (alignment === "lawful" && role.id === "knight" ? "Excalibur" : undefined),
  chosen: "lawful Knights",
  refuse: (dice) => (dice.chance(1, 3) ? { lost: "taken", end: "refused" } : curseSword(dice)),
  rustThrough: (dice) => (dice.chance(19, 20) ? RUSTED_AWAY : {}),
  // After a wish the fountain rolls twice.
  driesUp: (visitor) => (visitor === "wish" ? Chance.of(5, 9) : Chance.of(1, 3)),
  says: {
    ...EXCALIBUR_MESSAGES,
    taken: message(
      "From the mist, a hand reaches forth and wrests your long sword from your grasp!",
      "The Lady wants a lawful Knight. Your sword is gone for good, and you lose 1 Luck.",
    ),
    crumbled: message("Your long sword rusts away!", "It was thoroughly rusty and got wet again, which destroyed it."),
  },
  exceptions: ["The Lady never answers while you wear a helm of opposite alignment."],
} satisfies Partial<ExcaliburRules>;
