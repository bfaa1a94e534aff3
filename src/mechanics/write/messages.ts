import { message } from "../shared/message.ts";

const UNKNOWN = "You failed the Luck roll for a kind that you have not identified.";
const DRIED = "The ink ran out as you wrote.";

/** write.c dowrite */
export const WRITING_MESSAGES = {
  tooDry: message("Your marker is too dry to write that!", "No ink or paper was lost."),
  dried: message("Your marker dries out!", DRIED),
  useless: message("The scroll is now useless and disappears!", DRIED),
  unfinished: message("The spellbook is left unfinished and your writing fades.", DRIED),
  unknown: message("You don't know how to write that.", UNKNOWN),
  unknownOld: message("You don't know how to write that!", UNKNOWN),
  unknownLabel: message("You fail to write that!", UNKNOWN),
  diary: message('You write in your best handwriting:  "My Diary", but it quickly fades.', UNKNOWN),
  graffiti: message('You write "{any} was here!" and the scroll disappears.', UNKNOWN),
  blind: message(
    "You fail to write the scroll correctly and it disappears.",
    "You wrote blind, and failed a Luck roll.",
  ),
  warps: message("The spellbook warps strangely, then turns {color}.", "You wrote the spellbook."),
} as const;
