// Three more punishments come before the smiting: pray.c angrygods.
import { message } from "../../shared/message.ts";
import { AFTERMATH } from "../messages.ts";
import { dieOf, facesOf, MILD_FACES, spoken, type WrathRules } from "../wrath.ts";
import { ownGrudge } from "./dnethack.ts";

export const TORMENTS = {
  blinding: message(
    '"Let thy senses fail and thine eyes be sewn shut!"',
    `notdNetHack: an angry god leaves you stumbling blind for 150 to 229 turns. ${AFTERMATH}`,
  ),
  agony: message(
    '"Such insolence! Let thy own blood scorn thee!"',
    `notdNetHack: heavy damage that leaves you at least 1 HP, and Constitution -3. ${AFTERMATH}`,
  ),
  salt: {
    ...message(
      '"Thou hath affronted me for the last time, mortal! Return to the earth from whence thou came!"',
      `notdNetHack: you are turning to salt, which kills unless it is cured or you resist stoning. ${AFTERMATH}`,
    ),
    urgent: true,
  },
} as const;

const FACES = [...MILD_FACES, ...facesOf({ blinding: 2, agony: 2, salt: 2, smite: 3 })];

export const wrathInNotdnethack = (parent: WrathRules): WrathRules => ({
  ...parent,
  die(offense, god) {
    const faces = Math.max(1, ownGrudge(offense, god));
    // The old limit of 15 is still what a die that is too large drops to.
    return dieOf(FACES, faces > FACES.length ? 15 : faces);
  },
  others: { blinding: spoken(TORMENTS.blinding), agony: spoken(TORMENTS.agony), salt: spoken(TORMENTS.salt) },
});
