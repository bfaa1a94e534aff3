import { clamp } from "../../lists.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { VIBRATIONS } from "./pile.ts";
import type { PolymorphRules } from "./rules.ts";
import { SELF_MESSAGES } from "./self.ts";

const v343: PolymorphRules = {
  shockRoll: 19,
  // polyself.c newman scales all but 10 hit points with the level, and adds 1 to 19.
  witherings: (hp, from, to) => clamp(Math.trunc(((10 - hp) * to) / from), 0, 19),
  uncoveredRaces: [],
  proof: ["wand of polymorph", "potion of polymorph", "spellbook of polymorph"],
  unchanging: [],
};

const v367: PolymorphRules = { ...v343, witherings: () => 0 };

const NEW_KIN = ["drow", "hobbit"].map((race) => ({ ...SELF_MESSAGES.newMan, text: `You feel like a new ${race}!` }));

export const polymorphs = byGame<PolymorphRules>(
  { topic: "polymorph", messages: { Polymorph: [...Object.values(SELF_MESSAGES), ...NEW_KIN, VIBRATIONS] } },
  allMarked<PolymorphRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": { ...v367, proof: [...v367.proof, "amulet of unchanging"] },
    slashem: {
      ...v343,
      shockRoll: 11,
      uncoveredRaces: ["doppelganger", "lycanthrope", "vampire"],
      unchanging: ["amulet of unchanging"],
      pileRemark: "The new item is hazy, and in time changes back unless you fix it.",
    },
  }),
);
