import { message } from "../shared/message.ts";

const GUARDIAN =
  "You reached the Astral Plane with a record of 9 or more and no conflict, so a guardian Angel joins you.";

export const ANGEL_MESSAGES = {
  conflict: message(
    '"Thy desire for conflict shall be fulfilled!"',
    "You reached the Astral Plane causing conflict: up to 4 hostile Angels come in place of a guardian.",
  ),
  worthy: message('"Thou hast been worthy of me!"', GUARDIAN),
  appears: message("An angel appears near you.", GUARDIAN),
  fizzles: message("The air crackles around {monster}.", "The monster's spell fizzled, and does nothing this time."),
  missiles: message(
    "You are hit by a shower of missiles!",
    "A magic missile cast in melee, as by an Angel. Magic resistance stops it, or in some variants halves it; reflection does nothing.",
  ),
  bounce: message("The missiles bounce off!", "Your magic resistance stopped a magic missile."),
  someBounce: message(
    "Some missiles bounce off!",
    "Your magic resistance halved a magic missile. In this game it does no more.",
  ),
} as const;
