// SLASH'EM's spell.c: robes are body armor, and spellbooks have charges.
import { between } from "../../../odds/amount.ts";
import type { CastingRules } from "../cast.ts";
import { READING_MESSAGES as SAYS } from "../messages.ts";
import type { ReadingRules } from "../read.ts";

/** Any other suit costs `SUIT_PENALTY`, metal or not. */
const ROBES: Readonly<Record<string, number>> = { robe: 0, "robe of protection": 0, "robe of power": -3 };
const SUIT_PENALTY = 5;

export const slashemCasting = {
  suitPenalty: (suit, { aptitude }, hinders) =>
    suit ? (ROBES[suit.name] ?? SUIT_PENALTY) + (hinders(suit) ? aptitude.armor : 0) : 0,
  heals: ({ school }) => school === "healing",
  leastPenalty: 5,
  uncovered: { "robe of weakness": "it lowers your Strength, and casting needs 4 or more" },
  lastResort: ({ skill }) =>
    skill === "skilled" || skill === "expert"
      ? "The game offers to take the missing energy from your HP, which can kill. This assumes that you decline."
      : undefined,
} satisfies Partial<CastingRules>;

export const slashemReading = {
  hasCharges: true,
  blindness: between(25, 74),
  opening: ({ charges, status }) =>
    charges && status.has("confused")
      ? { result: "garbled", lines: [SAYS.glowsPurple, SAYS.illegible], turns: 0 }
      : undefined,
  forgives: ({ charges, buc }) => charges > 0 && buc !== "cursed",
  study: ({ charges }, time, isTooHard) => ({
    work: Math.trunc((2 * time) / (charges && !isTooHard ? 3 : 1)),
    line: charges ? SAYS.glows : undefined,
  }),
} satisfies Partial<ReadingRules>;
