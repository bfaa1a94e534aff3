import { type Message, message } from "../shared/message.ts";

const ROTTEN = "Even a fresh corpse is rotten 1 time in 7.";

export const MEAL_MESSAGES = {
  acid: message("You have a very bad case of stomach acid.", "The corpse was acidic: 1 to 15 damage."),
  poisonous: message(
    "Ecch - that must have been poisonous!",
    "Without poison resistance: 1 to 15 damage and 1 to 4 Strength lost.",
  ),
  resisted: message("You seem unaffected by the poison.", "You have poison resistance."),
  rotten: message(
    "Blecch!  Rotten food!",
    `${ROTTEN} It may confuse, blind or knock you out, but is not food poisoning.`,
  ),
  confused: message("You feel rather light headed.", `Rotten food confused you for 2 to 8 turns. ${ROTTEN}`),
  blinded: message("Everything suddenly goes dark.", `Rotten food blinded you for 2 to 20 turns. ${ROTTEN}`),
  unconscious: message("The world spins and goes dark.", `Rotten food knocked you out for 1 to 10 turns. ${ROTTEN}`),
  rotsAway: message(
    "The corpse rots away completely.",
    "A corpse with no nutrition was rotten, so its effect is lost.",
  ),
  cannibal: message(
    "You cannibal!  You will regret this!",
    "You ate your own race: Luck -2 to -5, and you aggravate monsters. Do not pray.",
  ),
  domestic: message(
    "You feel that eating the {monster} was a bad idea.",
    "You ate a dog or cat, and now aggravate monsters.",
  ),
  stoned: message("You turn to stone.", "You were petrified."),
  fatal: message("Eating that is instantly fatal.", "You ate a Rider."),
  slimed: message(
    "You don't feel very well.",
    "You are turning into green slime, within 10 turns. Fire, polymorph or prayer stops it.",
  ),
  buzz: message("You feel a mild buzz.", "A newt, or in 5.0.0 a spellcaster's corpse, gave you energy."),
  brainFood: message("Yum!  That was real brain food!", "A mind flayer's corpse gave you 1 Intelligence."),
  greatStuff: message("Oh wow!  Great stuff!", "The corpse makes you hallucinate for 200 turns."),
  faster: message("You seem faster.", "A quantum mechanic's corpse gave you intrinsic speed."),
  slower: message(
    "You seem slower.",
    "A quantum mechanic's corpse took your intrinsic speed. Another one gives it back.",
  ),
} as const;

const POISONED =
  "Food poisoning kills you in 10 to 19 turns. Use a unicorn horn, prayer, a eucalyptus leaf or vomiting.";

/** What an old corpse prints. */
export const AGE_MESSAGES = {
  tainted: { text: "Ulch - that {flesh} was tainted!", meaning: POISONED, urgent: true },
  taintedKin: {
    text: "Ulch - that {flesh} was tainted, you cannibal!",
    meaning: `${POISONED} You also lost 2 to 5 Luck, which can make prayer unsafe.`,
    urgent: true,
  },
  resisted: message(
    "It doesn't seem at all sickening, though...",
    "Sickness resistance saved you from a tainted corpse.",
  ),
  ill: message("You feel sick.", "An aging corpse did 1 to 8 damage. It is not food poisoning."),
} as const;

const gained = (text: string, what: string): Message => message(text, `You gained ${what}.`);

/** eat.c givit */
export const GAIN_MESSAGES: Readonly<Record<string, Message>> = {
  fire: gained("You feel a momentary chill.", "fire resistance"),
  sleep: gained("You feel wide awake.", "sleep resistance"),
  cold: gained("You feel full of hot air.", "cold resistance"),
  disintegration: gained("You feel very firm.", "disintegration resistance"),
  shock: gained("Your health currently feels amplified!", "shock resistance"),
  poison: gained("You feel healthy.", "poison resistance"),
  teleportitis: gained("You feel very jumpy.", "teleportitis"),
  "teleport control": gained("You feel in control of yourself.", "teleport control"),
  telepathy: gained("You feel a strange mental acuity.", "telepathy"),
  acid: gained("You feel less concerned about being harmed by acid.", "acid resistance, for 3 to 18 turns"),
  petrification: gained("You feel less concerned about becoming petrified.", "stoning resistance, for 3 to 18 turns"),
};

const lost = (text: string, what: string): Message =>
  message(text, `You lost ${what}, to a gremlin at night, a disenchanter's corpse or a god's curse.`);

/** sit.c attrcurse */
export const LOSS_MESSAGES: Readonly<Record<string, Message>> = {
  fire: lost("You feel warmer.", "intrinsic fire resistance"),
  teleportitis: lost("You feel less jumpy.", "intrinsic teleportitis"),
  poison: lost("You feel a little sick!", "intrinsic poison resistance"),
  telepathy: lost("Your senses fail!", "intrinsic telepathy"),
  cold: lost("You feel cooler.", "intrinsic cold resistance"),
  speed: lost("You feel slower.", "intrinsic speed"),
};
