import { message } from "../shared/message.ts";

const OVERCHARGED = "Charging destroyed the wand.";

/** read.c recharge and wand_explode. The lines that a crystal ball prints too are in shared/charging.ts. */
export const RECHARGE_MESSAGES = {
  explodes: message("Your {item} vibrates violently and explodes!", OVERCHARGED),
  explodesOld: message("Your {item} vibrates violently, and explodes!", OVERCHARGED),
  feebly: message("Your {item} glows feebly blue for a moment.", "The wand of wishing gained one charge."),
  crumbles: message("Your {item} crumbles to dust!", "After charging: the spellbook had been recharged too often."),
  pulsates: message("Your {item} pulsates momentarily, then explodes!", "Charging destroyed the ring."),
  clockwise: message("Your {item} spins clockwise for a moment.", "Charging raised the ring's enchantment."),
  counter: message("Your {item} spins {any} for a moment.", "Counterclockwise, the ring lost enchantment."),
  white: message("Your {item} glows white for a moment.", "Uncursed charging brought the tool to at least 50."),
  driedOut: message("Your marker seems permanently dried out.", "A marker can be recharged only once."),
  loss: message("You have a feeling of loss.", "The item cannot be charged."),
} as const;
