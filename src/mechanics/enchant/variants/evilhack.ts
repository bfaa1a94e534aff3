// wield.c chwepon.
import { type EnchantRules, meldingScales } from "../enchant.ts";

export const evilhack = {
  uncovered: (enchanting) =>
    enchanting.artifact?.name === "The Sword of Annihilation"
      ? "the Sword of Annihilation survives what would destroy another weapon"
      : meldingScales(enchanting),
} satisfies Partial<EnchantRules>;
