import { DNETHACKS } from "../../games/games.ts";
import { between, d } from "../../odds/amount.ts";
import { ABSENT, allMarked, byGame, checked, each, read, SAME } from "../shared/by-game.ts";
import { mindsAlignment } from "./guardian.ts";
import { ANGEL_MESSAGES } from "./messages.ts";
import { allBounce, fizzleByLevel, fizzleBySkill, halfBounce } from "./missile.ts";
import type { Arms, GuardianRules, MissileRules, SpawnRules } from "./rules.ts";
import { equip, shieldsOf } from "./spawn.ts";
import { dnethack } from "./variants/dnethack.ts";
import { fizzleHalfAsOften, SWORD_OR_HEAVY_MACE } from "./variants/evilhack.ts";
import { gearOfAnyAngel } from "./variants/hackem.ts";

const shields = shieldsOf("large shield");
const SWORD: Arms = { weapon: "long sword", enchantment: between(0, 3), artifacts: ["Sunsword"], shields };
const MACE: Arms = { weapon: "silver mace", enchantment: between(3, 6), artifacts: ["Demonbane"], shields };

const v343: GuardianRules = {
  arms: [{ ...SWORD, artifacts: ["Sunsword", "Demonbane"] }],
  mayServeAGod: false,
  onlyLawfulBearArtifacts: false,
  hostilesForConflict: between(1, 4),
  leavesOnConflict: true,
  petless: "tame",
  gear: equip,
  wields: () => true,
  spare: "silver saber",
  hp: (level) => d(level, 10).plus(between(31, 60)),
};
const v367: GuardianRules = { ...v343, mayServeAGod: true, hostilesForConflict: between(2, 4), wields: mindsAlignment };
const v500: GuardianRules = { ...v367, arms: [SWORD, SWORD, MACE], onlyLawfulBearArtifacts: true, petless: "peaceful" };
const evilhack: SpawnRules = { arms: SWORD_OR_HEAVY_MACE, mayServeAGod: true, onlyLawfulBearArtifacts: true };

const WITH_GUARDIANS = {
  ...allMarked<GuardianRules>("checked", {
    ...each(["3.4.3", "slashem", "slashthem", "brass"], v343),
    "3.6.7": v367,
    "5.0.0": v500,
    unnethack: { ...v343, mayServeAGod: true, wields: mindsAlignment },
    xnethack: { ...v500, arms: [SWORD, SWORD, { ...MACE, weapon: "mace" }], petless: "none", spare: "saber" },
    hackem: { ...v500, ...evilhack, gear: gearOfAnyAngel, wields: () => true, leavesOnConflict: false },
  }),
  splicehack: checked<GuardianRules>(
    { ...v367, arms: [{ ...SWORD, artifacts: ["none", "Demonbane"] }], spare: "saber" },
    "This is for an Angel with no template, in the 12 games of 13 in which Sunsword is not a long sword.",
  ),
  ...each(
    DNETHACKS,
    checked<GuardianRules>(
      { ...v343, ...dnethack },
      "This is at insight 0, with none of the Angels' six other artifacts in the game.",
    ),
  ),
};

export const randomAngels = byGame<SpawnRules>(
  { topic: "random Angels", messages: { Angel: Object.values(ANGEL_MESSAGES) } },
  { ...WITH_GUARDIANS, evilhack: checked(evilhack) },
);

export const guardians = byGame<GuardianRules>(
  {
    topic: "guardian Angels",
    instead: { evilhack: "a worthy hero gets the Red Horse, and conflict sends no Angels" },
  },
  { ...WITH_GUARDIANS, evilhack: ABSENT },
);

const vanilla: MissileRules = { fizzle: fizzleByLevel, extraDice: 1, halfSpellHelps: false, resisted: allBounce };

export const missiles = byGame<MissileRules>(
  { topic: "Angel missiles", instead: each(DNETHACKS, "its Angels cast holy energy") },
  {
    ...allMarked<MissileRules>("checked", {
      ...each(["3.4.3", "3.6.7", "5.0.0", "unnethack", "splicehack"], vanilla),
      ...each(["slashem", "slashthem"], { ...vanilla, fizzle: fizzleBySkill, extraDice: 2, halfSpellHelps: true }),
      ...each(["evilhack", "hackem"], { ...vanilla, fizzle: fizzleHalfAsOften, resisted: halfBounce }),
      xnethack: { ...vanilla, halfSpellHelps: true, resisted: halfBounce },
    }),
    brass: checked(vanilla, "Magic resistance here means the full kind, as from a worn cloak."),
    ...each(DNETHACKS, ABSENT as typeof ABSENT),
  },
);

export const angelInfo = byGame(
  { topic: "Angel facts" },
  {
    ...each(["3.4.3", "3.6.7", "5.0.0", "slashem", "slashthem", "xnethack", "evilhack", "hackem"], read(SAME)),
    ...each(["splicehack", "unnethack", ...DNETHACKS, "brass"], read(SAME)),
  },
);
