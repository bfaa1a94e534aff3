// fountain.c dipfountain and potion.c get_wet.
import { Chance } from "../../../odds/chance.ts";
import { message } from "../../shared/message.ts";
import { EXCALIBUR_MESSAGES, type ExcaliburRules } from "../excalibur.ts";

export const brass = {
  ladyAnswers: (role) => Chance.of(1, role.id === "knight" ? 10 : 50),
  rustThrough: (dice) =>
    dice.chance(1, 3) ? { lost: "crumbled", ...(dice.chance(1, 2) && { end: "swordless" }) } : {},
  uncurseFaces: 6,
  monsterFaces: 2,
  says: {
    ...EXCALIBUR_MESSAGES,
    crumbled: message(
      "Your long sword breaks apart!",
      "It was thoroughly rusty and got wet again, which destroyed it.",
    ),
  },
} satisfies Partial<ExcaliburRules>;
