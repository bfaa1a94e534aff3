import { FOUNTAIN_MESSAGES } from "../shared/fountain.ts";
import { type Message, message } from "../shared/message.ts";

export const QUAFF_MESSAGES = {
  ...FOUNTAIN_MESSAGES,
  refreshing: message("The cool draught refreshes you.", "A magic fountain never dries up from this."),
  tasteless: message("This tepid water is tasteless.", "The fountain may still dry up."),
  boost: message("Wow!  This makes you feel great!", "A magic fountain does this only once."),
  wish: message("Grateful for his release, he grants you a wish!", "Luck does not change that chance."),
  poison: message("The water is contaminated!", "It comes 1 quaff in 30."),
  curse: message("This water's no good!", "You also lose 11 to 30 nutrition."),
  gem: message("You spot a gem in the sparkling waters!", "From now on a quaff brings a nymph twice as often."),
  enlightenment: message("You feel self-knowledgeable...", "A fountain does this 1 quaff in 30."),
  "see invisible": message("You see an image of someone stalking you.", "You can now see invisible."),
  detection: message("You sense the presence of monsters.", "A fountain does this 1 quaff in 30."),
  vomit: message("The water is foul!  You gag and vomit.", "It comes 1 quaff in 30."),
  "bad breath": message("This water gives you bad breath!", "It comes 1 quaff in 30."),
  pools: message("Water gushes forth from the overflowing fountain!", "It comes 1 quaff in 30."),
  warned: message("The flow reduces to a trickle.", "Leave this fountain alone."),
} as const satisfies Record<string, Message>;
