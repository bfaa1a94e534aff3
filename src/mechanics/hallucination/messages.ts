import { message } from "../shared/message.ts";

const STARTED =
  "You began to hallucinate. From a potion it lasts 300-499 turns if blessed, 600-799 if uncursed and 900-1,099 if cursed. A unicorn horn cures it.";
const ENLIGHTENED =
  "A potion of hallucination gave enlightenment: 4 in 9 if blessed, 1 in 6 if uncursed. It was not cursed.";

export const POTION_MESSAGES = {
  looksCosmic: message("Oh wow!  Everything looks so cosmic!", STARTED),
  feelsCosmic: message("Oh wow!  Everything feels so cosmic!", `${STARTED} You are blind.`),
  normal: message(
    "You have a normal feeling for a moment, then it passes.",
    "The potion showed no effect while you hallucinate. If it was hallucination, your timer grew.",
  ),
  peculiar: message(
    "You have a peculiar feeling for a moment, then it passes.",
    "The potion showed no effect. One cause is a potion of hallucination while you resist it.",
  ),
  perceive: message("You perceive yourself...", ENLIGHTENED),
  renormalizes: message("Your awareness re-normalizes.", ENLIGHTENED),
  vapor: message(
    "You have a momentary vision.",
    "You breathed the vapor of a potion of hallucination. Name the potion now.",
  ),
  explode: message(
    "BOOM!  They explode!",
    "Mixed potions explode 1 time in 10 (1 in 3 in SlashTHEM without a lab coat), and always if the dipped one is cursed. Both are lost.",
  ),
  evaporates: message(
    "The mixture glows brightly and evaporates.",
    "Those potions have no recipe. Half of such mixes evaporate.",
  ),
  bubbles: message("The mixture bubbles, then clears.", "The mix made uncursed water."),
  looks: message("The mixture looks {appearance}.", "The mix made a diluted potion of that appearance."),
  clears: message(
    "The {appearance} potion clears.",
    "A unicorn horn turned the potion to water, so it was hallucination, blindness or confusion.",
  ),
  coats: message(
    "The {appearance} potion forms a hallucinogenic coating on {item}.",
    "It was a potion of hallucination, and is used up. In dNetHack it coats even a unicorn horn.",
  ),
} as const;
