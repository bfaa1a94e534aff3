import { allMarked, byGame } from "../shared/by-game.ts";
import { type FoocubusRules, undressed } from "./encounter.ts";
import { EFFECT_MESSAGES, OTHER_MESSAGES } from "./messages.ts";

// mondata.c resists_drli looks at the weapon, and at no shield or intrinsic.
const v343: FoocubusRules = { bestSum: 34, resistsWith: ({ weapon }) => ({ weapon }) };
const v367: FoocubusRules = { ...v343, bestSum: 32 };

export const foocubi = byGame<FoocubusRules>(
  {
    topic: "an encounter with a foocubus",
    messages: { Foocubus: Object.values({ ...EFFECT_MESSAGES, ...OTHER_MESSAGES }) },
  },
  allMarked<FoocubusRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v367,
    slashem: { ...v343, resistsWith: undressed },
  }),
);
