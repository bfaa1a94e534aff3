import { present } from "../../lists.ts";
import { type Message, message } from "../shared/message.ts";
import { type Effect, isSpecial, type Sit, type Sitter, type ThroneRules } from "./sit.ts";

export const audienceLine = (thy: string): Message =>
  message(`"${thy} audience hath been summoned, Sire!"`, "The throne summoned its court.");

export const genocideLine = (thy: string): Message =>
  message(`"By ${thy} Imperious order, Sire..."`, "The throne grants a genocide.");

export const EFFECT_MESSAGES = {
  audience: audienceLine("Thy"),
  genocide: genocideLine("thy"),
  nothing: message("You feel somehow out of place...", "The throne did nothing."),
  shock: message("A massive electric shock shoots through your body!", "The throne shocked you."),
  healing: message("You feel much, much better!", "The throne healed you."),
  luck: message("You feel your luck is changing.", "The throne raised your Luck in place of a wish."),
  curse: message('"A curse upon thee for sitting upon this most holy throne!"', "It blinds you or curses your pack."),
  mapping: message("An image forms in your mind.", "The throne mapped the level."),
  "see invisible": message("Your vision becomes clear.", "The throne gave you see invisible."),
  aggravate: message("You feel threatened.", "On a throne, the level's monsters woke."),
  teleport: message("You feel a wrenching sensation.", "On a throne, you are teleported."),
  identify: message("You are granted an insight!", "The throne identifies some of your pack."),
  confusion: message("Your mind turns into a pretzel!", "The throne confused you."),
} as const satisfies ThroneRules["says"];

export const VLAD_MESSAGES = {
  "level drain": message("Sitting on the throne was a terrible experience.", "It drains a level, unless you resist."),
  grease: message("A greasy liquid sprays all over you!", "Your pack and hands are greased."),
  "intrinsic loss": message("The throne somehow seems to be amused.", "It tried to take an intrinsic."),
  "level teleport": message("You feel extremely out of place.", "You are on the vibrating square's level."),
  demons: message("The throne seeems to be calling for help!", "It summons demons."),
  polymorph: message("This throne was not meant for those such as you!", "It polymorphs you."),
  acid: message("The throne is covered in acid!", "The acid burns you."),
  shuffle: message("As you sit on the throne, your body and mind start to warp.", "Your attributes shift."),
} as const satisfies ThroneRules["says"];

export const OTHER_MESSAGES = {
  resisted: message("An electric shock shoots through your body!", "You resisted most of the throne's shock."),
  vanishes: message("The throne vanishes in a puff of logic.", "The throne is gone."),
  vanished: message("The throne has vanished in a puff of logic.", "The throne is gone."),
  spent: message("The throne disintegrates, having spent its power.", "Vlad's throne is gone."),
} as const;

export function lineOf(effect: Effect, { status }: Sitter, { says }: ThroneRules): string | undefined {
  if (effect === "shock" && status.has("shock")) return OTHER_MESSAGES.resisted.text;
  return says[effect === "blindness" ? "curse" : effect]?.text;
}

export const farewell = (sitter: Sitter, rules: ThroneRules): string =>
  OTHER_MESSAGES[isSpecial(sitter, rules) ? "spent" : "vanishes"].text;

export const linesOf = ({ effect, gone }: Sit, sitter: Sitter, rules: ThroneRules): string[] =>
  present([
    lineOf(effect, sitter, rules),
    gone && (effect === "teleport" ? OTHER_MESSAGES.vanished.text : farewell(sitter, rules)),
  ]);
