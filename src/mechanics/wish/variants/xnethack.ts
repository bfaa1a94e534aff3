// objnam.c readobjnam and mkobj.c mksobj.
import { Chance } from "../../../odds/chance.ts";
import type { WishRules } from "../rules.ts";

export const xnethack = {
  artifactOdds: { by: "wishes", chance: (count) => Chance.of(1, count + 1) },
  ringPlus: (dice, { rne }) => (dice.chance(5, 8) ? dice.pick(rne(2, 1).odds()) : -1),
  neverEnchanted: ({ name }) => name.endsWith("dragon scales"),
} satisfies Partial<WishRules>;
