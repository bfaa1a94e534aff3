// SLASH'EM: spell.c spell_damage_bonus and zap.c zhitm.

import { SPELL_RANKS } from "../../spell/chance.ts";
import { levelDice, mirrored } from "../damage.ts";
import type { Caster, ZapRules } from "../rules.ts";

function bonus({ int, level, skill }: Caster): number {
  const wits = int < 10 ? -1 : level < 5 ? 0 : int < 14 ? 1 : int < 19 ? 2 : 3;
  return wits + SPELL_RANKS.indexOf(skill) - 1;
}

export const slashem: Pick<ZapRules, "bonus" | "spellDice" | "spellRay" | "despiteImmunity"> = {
  bonus,
  spellDice: (caster) => levelDice(caster) + bonus(caster),
  spellRay: (dice, weakness, zap) => {
    const isPlain = "element" in zap.effect && ["poison", "acid"].includes(zap.effect.element);
    return mirrored(dice.plus(weakness), zap).plus(isPlain ? 0 : bonus(zap));
  },
  despiteImmunity: (element, caster) => (element === "shock" ? Math.max(0, bonus(caster)) : 0),
};
