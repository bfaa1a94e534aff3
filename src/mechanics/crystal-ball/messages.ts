import { message } from "../shared/message.ts";

const FAILED = "You failed a crystal ball's Intelligence check, or it is cursed, and a charge is spent.";
const TRIP = "You passed a crystal ball's check while hallucinating. A charge is spent and you learn nothing.";
const PEERING = "You passed a crystal ball's check, or it has no charges. Type the symbol to look for.";

export const BALL_MESSAGES = {
  blind: message("Too bad you can't see {ball}.", "You applied a crystal ball while blind. No charge is spent."),
  baffled: message("{ball} is too much to comprehend!", `${FAILED} Nothing else happens.`),
  confused: message("{ball} confuses you!", `${FAILED} You are confused; a unicorn horn cures it.`),
  blinded: message("{ball} damages your vision!", `${FAILED} You are blind; a unicorn horn cures it.`),
  resisted: message("{ball} assaults your vision.", `${FAILED} You resisted the blindness.`),
  unaffected: message("You are unaffected!", "You resisted being blinded by a crystal ball."),
  hallucinating: message("{ball} zaps your mind!", `${FAILED} You hallucinate; a unicorn horn cures it.`),
  exploded: message("{ball} explodes!", "A crystal ball's failed check destroyed it, for 1 to 30 damage."),
  imploded: message("{ball} implodes!", "The crystal ball had been cancelled. It is gone, but does no damage."),
  haze: message("All you see is funky {color} haze.", "The crystal ball has no charges, and you are hallucinating."),
  lava: message("You grok some groovy globs of incandescent lava.", TRIP),
  colors: message("Whoa!  Psychedelic colors, {dude}!", TRIP),
  sinister: message("The crystal pulses with sinister {color} light!", TRIP),
  goldfish: message("You see goldfish swimming above fluorescent rocks.", TRIP),
  snowflakes: message("You see tiny snowflakes spinning around a miniature farmhouse.", TRIP),
  kaleidoscope: message("Oh wow... like a kaleidoscope!", TRIP),
  lookFor: message("You may look for an object or monster symbol.", PEERING),
  lookForMore: message("You may look for an object, monster, or special map symbol.", PEERING),
  unclear: message(
    "The vision is unclear.",
    "The crystal ball has no charges, or what you looked for is not on this level.",
  ),
  wizard: message(
    "You see the Wizard of Yendor gazing out at you.",
    "Harmless. It stands in for 1 in 100 crystal ball searches that find nothing (1 in 50 in xNetHack).",
  ),
  hint: message(
    "You see {place}, {where}.",
    "A crystal ball's hint at where a special level lies, after a symbol that it cannot search for.",
  ),
  shell: message("The glass shell is empty.", "xNetHack: the crystal ball has been cancelled. Charging mends it."),
  fog: message("You see only opaque gray fog.", "xNetHack: the crystal ball has no charges."),
  noneHere: message(
    "You don't seem to find any of those here.",
    "xNetHack: the crystal ball found nothing of that kind.",
  ),
  badSymbol: message(
    "I don't recognize that symbol.",
    "xNetHack: the crystal ball asks again, and no charge is spent.",
  ),
} as const;
