import { message } from "../shared/message.ts";

export const HEARD = "Your prayer was safe, and your prayer timeout is set anew, to about 350.";

export const PRAYER_MESSAGES = {
  shimmering: message("You are surrounded by a shimmering light.", `${HEARD} Nothing can hurt you while you pray.`),
  wellPleased: message("You feel that {god} is well-pleased.", `${HEARD} Your alignment record is 14 or more.`),
  pleased: message("You feel that {god} is pleased.", `${HEARD} Your alignment record is 4 to 13.`),
  satisfied: message("You feel that {god} is satisfied.", `${HEARD} Your alignment record is below 4.`),
  weapon: message("Your {item} softly glows with a light blue aura.", "Your god blessed your weapon as a favor."),
  goldenGlow: message(
    "You are surrounded by a golden glow.",
    "A favor: you are healed, and regain a lost level or gain 5 maximum HP.",
  ),
  tune: message(
    '"To enter the castle, thou must play the right tune!"',
    "A favor: a hint about the Castle's drawbridge. The next one gives the tune.",
  ),
  aura: message("You are surrounded by a light blue aura.", "A favor: your god uncursed your pack."),
  intrinsic: message(
    '"Use it wisely in my name!"',
    "A favor: telepathy, speed, stealth or protection, the first that you lack.",
  ),
} as const;

/** Only where a god can be inattentive. */
export const FORGOTTEN = message(
  "You feel that {god} is not entirely paying attention.",
  "Your prayer was safe, but a Caveman's god forgot the favor that was due.",
);
