import { between } from "../../odds/amount.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { type CastingRules, drainsFirst, raisesCost } from "./cast.ts";
import { isEmergencySpell, suitUnderRobe } from "./chance.ts";
import { CASTING_MESSAGES, READING_MESSAGES } from "./messages.ts";
import { dozeOff, plainStudy, type ReadingRules } from "./read.ts";
import { slashemCasting, slashemReading } from "./variants/slashem.ts";

const cast343: CastingRules = { suitPenalty: suitUnderRobe, heals: isEmergencySpell, amulet: raisesCost };
const cast367: CastingRules = { ...cast343, amulet: drainsFirst };

export const spellcasting = byGame<CastingRules>(
  { topic: "casting spells", messages: { Spellcasting: Object.values(CASTING_MESSAGES) } },
  allMarked<CastingRules>("checked", {
    "3.4.3": cast343,
    "3.6.7": cast367,
    "5.0.0": {
      ...cast367,
      staffBonus: 3,
      ignoresMetal: ({ role }, { school }) => role.id === "knight" && school === "clerical",
    },
    slashem: { ...cast343, ...slashemCasting },
  }),
);

const read343: ReadingRules = {
  study: plainStudy,
  blindness: between(250, 349),
  robbed: READING_MESSAGES.noGold,
};
const read500: ReadingRules = {
  ...read343,
  opening: dozeOff,
  hasDullBooks: true,
  softens: true,
};

export const bookReading = byGame<ReadingRules>(
  { topic: "reading spellbooks", messages: { Spellbook: Object.values(READING_MESSAGES) } },
  allMarked<ReadingRules>("checked", {
    "3.4.3": read343,
    "3.6.7": { ...read500, robbed: READING_MESSAGES.noMoney },
    "5.0.0": read500,
    slashem: { ...read343, ...slashemReading },
  }),
);
