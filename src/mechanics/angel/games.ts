import { between } from "../../odds/amount.ts";
import { allMarked, byGame, each, read, SAME } from "../shared/by-game.ts";
import { ANGEL_MESSAGES } from "./messages.ts";
import { fizzleByLevel, fizzleBySkill } from "./missile.ts";
import type { AngelRules, Arms } from "./rules.ts";

const SWORD: Arms = { weapon: "long sword", enchantment: between(0, 3), artifacts: ["Sunsword"] };
const MACE: Arms = { weapon: "silver mace", enchantment: between(3, 6), artifacts: ["Demonbane"] };

const v343: AngelRules = {
  arms: [{ ...SWORD, artifacts: ["Sunsword", "Demonbane"] }],
  mayServeAGod: false,
  onlyLawfulBearArtifacts: false,
  hostilesForConflict: between(1, 4),
  petlessGuardianIsPeaceful: false,
  guardianMindsAlignment: false,
  fizzle: fizzleByLevel,
  extraMissileDice: 1,
  halfSpellHelps: false,
};

const v367: AngelRules = {
  ...v343,
  mayServeAGod: true,
  hostilesForConflict: between(2, 4),
  guardianMindsAlignment: true,
};

const CORE = allMarked<AngelRules>("checked", {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": { ...v367, arms: [SWORD, SWORD, MACE], onlyLawfulBearArtifacts: true, petlessGuardianIsPeaceful: true },
  slashem: { ...v343, fizzle: fizzleBySkill, extraMissileDice: 2, halfSpellHelps: true },
});

export const randomAngels = byGame<AngelRules>(
  { topic: "random Angels", messages: { Angel: Object.values(ANGEL_MESSAGES) } },
  { ...CORE, ...allMarked("checked", { unnethack: { ...v343, mayServeAGod: true } }) },
);

export const guardians = byGame({ topic: "the guardian Angel" }, CORE);

export const missiles = byGame({ topic: "the Angel's missile" }, CORE);

export const angelInfo = byGame(
  { topic: "Angel facts" },
  {
    ...each(["3.4.3", "3.6.7", "5.0.0", "slashem", "slashthem", "xnethack", "evilhack", "hackem"], read(SAME)),
    ...each(["splicehack", "unnethack", "dnethack", "notdnethack", "notnotdnethack", "brass"], read(SAME)),
  },
);
