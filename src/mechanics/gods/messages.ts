import type { Dice } from "../../odds/dice.ts";
import { type Message, message, say } from "../shared/message.ts";

export const AFTERMATH = "Divine protection is gone and your prayer timeout is set anew, so do not pray.";

export const WRATH_MESSAGES = {
  displeased: message("You feel that {god} is displeased.", `A god's mildest punishment. ${AFTERMATH}`),
  bummed: message("You feel that {god} is bummed.", `A god's mildest punishment, while you hallucinate. ${AFTERMATH}`),
  arrogant: message('"Thou art arrogant, {mortal}."', `An angry god drains a level and Wisdom. ${AFTERMATH}`),
  strayed: message(
    '"Thou hast strayed from the path, {mortal}."',
    `Your god drains a level and Wisdom, and your alignment record is negative. ${AFTERMATH}`,
  ),
  relearn: message('"Thou must relearn thy lessons!"', `An angry god drains a level and Wisdom. ${AFTERMATH}`),
  angered: message('"Thou hast angered me."', `A curse, a ball and chain or a smiting follows. ${AFTERMATH}`),
  blackGlow: message("{color} glow surrounds you.", "An angry god is cursing your pack. Test your gear on an altar."),
  punished: message(
    "You are being punished for your misbehavior!",
    "You now drag an iron ball. Remove curse, opening or a nymph gets rid of it.",
  ),
  scorn: message('"Thou durst scorn me?"', `An angry god sends a hostile minion. ${AFTERMATH}`),
  callUpon: message('"Thou durst call upon me?"', `An angry god sends a hostile minion. ${AFTERMATH}`),
  thenDie: message('"Then die, {mortal}!"', `An angry god sends a hostile minion. ${AFTERMATH}`),
  lightning: message(
    "Suddenly, a bolt of lightning strikes you!",
    "A god smites you. It kills unless you have reflection or shock resistance, and a disintegration beam follows.",
  ),
  undeterred: message("{god} is not deterred...", "You survived a god's lightning. A disintegration beam is next."),
  beam: message(
    "A wide-angle disintegration beam hits you!",
    "The second half of a smiting. It destroys worn armor, and kills unless you resist disintegration.",
  ),
  noEscape: message('"Thou cannot escape my wrath, mortal!"', "You survived a smiting, so the god sends minions."),
} as const;

const VERBS = ["booms out", "thunders", "rings out", "booms"];

/** Words that a god speaks, behind a verb that the game picks at random (pray.c godvoice). */
export function godSays(god: string, words: Message, dice: Dice): string {
  const verb = dice.wording("", VERBS);
  return verb ? `The voice of ${god} ${verb}: ${say(words)}` : say(words);
}
