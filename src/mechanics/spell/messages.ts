import { message } from "../shared/message.ts";

export const CASTING_MESSAGES = {
  failed: message("You fail to cast the spell correctly.", "You failed the spell's success roll, or are confused."),
  drained: message(
    "You feel the amulet draining your energy away.",
    "The real Amulet of Yendor makes each spell cost extra energy.",
  ),
  noEnergy: message(
    "You don't have enough energy to cast that spell.",
    "A spell costs 5 energy for each of its levels, and more with the Amulet of Yendor.",
  ),
};

const ROBBED = "A throne or a misread spellbook took the gold in your open inventory.";
const EXPLODED = "You failed to read a level 7 spellbook, and it is destroyed.";
const TORN = "Reading a spellbook while confused destroys it 1 time in 3.";
const WASTED = "You read a charged spellbook while confused, which only wastes a charge.";

export const READING_MESSAGES = {
  dull: message("This book is so dull that you can't keep your eyes open.", 'A "dull" spellbook put you to sleep.'),
  teleported: message("You feel a wrenching sensation.", "From a spellbook: you failed to read it, and teleport."),
  aggravated: message(
    "You feel threatened.",
    "From a spellbook: you failed to read it, and the level's monsters woke.",
  ),
  blinded: message("A cloud of darkness falls upon you.", "You are blinded."),
  noGold: message("You notice you have no gold!", ROBBED),
  noMoney: message("You notice you have no money!", ROBBED),
  confused: message(
    "These runes were just too much to comprehend.",
    "You failed to read a spellbook of level 5 or more, and are confused.",
  ),
  poisoned: message("The book was coated with contact poison!", "You failed to read a spellbook of level 6 or more."),
  exploded: message("As you read the book, it radiates explosive energy in your face!", EXPLODED),
  unharmed: message("The book radiates explosive energy, but you are unharmed!", EXPLODED),
  crumbles: message("The spellbook crumbles to dust!", "You failed to read it, and 1 failure in 3 destroys the book."),
  fumbles: message("Being confused you have difficulties in controlling your actions.", TORN),
  torn: message("You accidentally tear the spellbook to pieces.", TORN),
  rereads: message(
    "You find yourself reading the first line over and over again.",
    "You cannot learn a spell while confused.",
  ),
  begins: message("You begin to memorize the runes.", "The spellbook did not backfire, and you are studying it."),
  glows: message("The words on the page seem to glow faintly.", "The spellbook has a charge, which helps your study."),
  glowsPurple: message("The words on the page seem to glow faintly purple.", WASTED),
  illegible: message("You can't quite make them out.", WASTED),
};
