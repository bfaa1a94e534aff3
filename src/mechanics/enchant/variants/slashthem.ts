// read.c seffects and wield.c chwepon.
import type { EnchantRules } from "../enchant.ts";

export const slashthem = {
  harms: (dice) => dice.chance(1, 3),
  uncovered: ({ item, artifact, buc }) =>
    artifact && item.name === "crysknife" && buc === "cursed"
      ? "a cursed scroll treats an artifact crysknife in a way of its own"
      : undefined,
} satisfies Partial<EnchantRules>;
