import { RANDOM } from "../random/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { WRITING_MESSAGES } from "./messages.ts";
import { isBook, type WriteRules, type Writing } from "./write.ts";

/** Only a scroll can be asked for by its looks. */
const isCopied = (writing: Writing): boolean =>
  !isBook(writing) && (writing.known === "label" || writing.known === "called");

const v343: WriteRules = {
  random: RANDOM["3.4.3"],
  guess: (writing, isWizard) => (writing.known === "called" ? undefined : isWizard ? 3 : 15),
  unknown: WRITING_MESSAGES.unknownOld,
};

const v367: WriteRules = {
  random: RANDOM["3.6.7"],
  guess: (writing, isWizard) => (isCopied(writing) ? undefined : isWizard ? 5 : 15),
  blindGuess: 3,
  unknown: WRITING_MESSAGES.unknown,
};

const v500: WriteRules = {
  ...v367,
  random: RANDOM["5.0.0"],
  guess(writing, isWizard) {
    if (!isBook(writing)) return v367.guess(writing, isWizard);
    return writing.known === "fresh" ? undefined : writing.known === "fading" ? 5 : 15;
  },
};

export const markers = byGame<WriteRules>(
  { topic: "writing with a magic marker", messages: { "Magic marker": Object.values(WRITING_MESSAGES) } },
  allMarked("checked", { "3.4.3": v343, "3.6.7": v367, "5.0.0": v500, slashem: { ...v343, random: RANDOM.slashem } }),
);
