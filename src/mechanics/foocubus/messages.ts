import { message } from "../shared/message.ts";

export const EFFECT_MESSAGES = {
  "level gain": message("That was a very educational experience.", "You gain a level."),
  "constitution gain": message("You feel good enough to do it again.", "Constitution rises by 1."),
  "wisdom gain": message("You will always remember {monster}...", "Wisdom rises by 1."),
  "energy gain": message("You feel raised to your full potential.", "Your energy is refilled, and its maximum rises."),
  healing: message("You feel restored to health!", "Your HP are full."),
  "level loss": message("You feel out of shape.", "You lose a level."),
  resisted: message("You have a curious feeling...", "You resisted the loss of a level."),
  "constitution loss": message("You are down in the dumps.", "Constitution falls by 1."),
  "wisdom loss": message("Your senses are dulled.", "Wisdom falls by 1."),
  "energy loss": message("You feel drained of energy.", "Your energy is emptied, and its maximum falls."),
  exhaustion: message("You feel exhausted.", "The encounter cost you HP."),
} as const;

export const OTHER_MESSAGES = {
  good: message("You seem to have enjoyed it more than {monster}...", "The encounter went well."),
  bad: message("{monster} seems to have enjoyed it more than you...", "The encounter went badly."),
  refused: message("{monster} demands that you pay {any}, but you refuse...", "Your Charisma spared you the fee."),
  free: message(`"It's on the house!"`, "The foocubus would have charged, but you carry no gold in the open."),
} as const;
