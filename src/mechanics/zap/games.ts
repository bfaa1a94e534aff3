import { hasTrait } from "../../tables/rows.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { levelDice, mirrored, withBonus } from "./damage.ts";
import type { ZapRules } from "./rules.ts";
import { slashem } from "./variants/slashem.ts";
import { SHUDDERS } from "./zap.ts";

const v343: ZapRules = {
  backfires: 100,
  reflectors: ["silver dragon", "Chromatic Dragon"],
  // zap.c spell_damage_bonus
  bonus: ({ int, level }) => (int < 10 ? -3 : level < 5 || int < 14 ? 0 : int < 19 ? 1 : 2),
  leastDamage: 0,
  spellDice: levelDice,
  spellRay: (dice, weakness, zap, rules) => mirrored(withBonus(dice.plus(weakness), zap, rules), zap),
  despiteImmunity: () => 0,
  halveBlast: (damage) => Math.floor(damage / 2),
  barrageFrom: "skilled",
  shiftsShape: ({ name }) => ["chameleon", "doppelganger", "sandestin"].includes(name),
  keepsForm: () => false,
  teleportsBack: (monster) => hasTrait(monster, "rider"),
};

const v367: ZapRules = {
  ...v343,
  bonus: (caster) => (caster.int === 25 && caster.level >= 14 ? 3 : v343.bonus(caster)),
  leastDamage: 1,
  halveBlast: (damage) => Math.ceil(damage / 2),
  shiftsShape: (monster) => hasTrait(monster, "shapeshifter"),
  // mon.c newcham
  keepsForm: (monster) => hasTrait(monster, "rider") || ["Nazgul", "erinys"].includes(monster.name),
};

export const zaps = byGame<ZapRules>(
  { topic: "what a wand, spell or scroll does to a monster", messages: { Polymorph: [SHUDDERS] } },
  allMarked<ZapRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": {
      ...v367,
      spellRay: (dice, weakness, zap, rules) => mirrored(withBonus(dice, zap, rules).plus(weakness), zap),
      teleportsBack: (monster) => hasTrait(monster, "rider") || hasTrait(monster, "teleport control"),
    },
    slashem: {
      ...v343,
      ...slashem,
      backfires: 5,
      reflectors: [...v343.reflectors, "Nightmare", "diamond golem", "sapphire golem", "crystal golem"],
      barrageFrom: undefined,
    },
  }),
);
