import { message } from "./message.ts";

/** What any tool shows when it is charged: read.c p_glow1, p_glow2 and stripspe. */
export const CHARGING_MESSAGES = {
  briefly: message("Your {item} glows briefly.", "Uncursed charging added a little to the item."),
  blue: message("Your {item} glows blue for a moment.", "Blessed charging filled the item or added a lot to it."),
  lightBlue: message(
    "Your {item} glows light blue for a moment.",
    "Blessed charging filled a crystal ball and blessed it.",
  ),
  amber: message("Your {item} glows amber for a moment.", "Uncursed charging added to a crystal ball and uncursed it."),
  black: message("Your {item} glows black for a moment.", "Cursed charging emptied a crystal ball and cursed it."),
  vibrates: message(
    "Your {item} vibrates briefly.",
    "Cursed charging emptied the item. If you are blind, any charging feels so.",
  ),
  nothing: message(
    "Nothing happens.",
    "After charging: the item was not affected. After zapping or applying: it has no charges.",
  ),
} as const;
