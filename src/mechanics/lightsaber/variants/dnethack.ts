// dNetHack's lightsabers: xhity.c hmoncore, weapon.c dmgval_core and weapon_dam_bonus.

import { d } from "../../../odds/amount.ts";
import { withArticle } from "../../../words.ts";
import { bladeDice, monsterOf } from "../blow.ts";
import type { SaberRules } from "../rules.ts";

const LIT_BONUS = { restricted: -5, unskilled: -2, basic: 0, skilled: 2, expert: 5 } as const;
const BARE_HANDED_BONUS = { restricted: -4, unskilled: -2, basic: 0, skilled: 1, expert: 2 } as const;
export const ENCHANTMENT_COUNTS = { unlit: 1, lit: 3, double: 6 } as const;

export const dnethack: SaberRules = {
  sabers: new Map([
    ["lightsaber", "lightsaber"],
    ["beamsword", "beamsword"],
    ["double", "double lightsaber"],
  ]),
  fullPower: 150_000,
  skillBonus: ({ mode, skill }) => (mode === "unlit" ? BARE_HANDED_BONUS : LIT_BONUS)[skill],
  damage: (blow, skillBonus) =>
    (blow.mode === "unlit" ? d(1, 2) : bladeDice(blow))
      .plus(blow.enchantment * ENCHANTMENT_COUNTS[blow.mode])
      .atLeast(0)
      .plus(skillBonus)
      .atLeast(1),
  harmless: () => undefined,
  leftOut: (swing) => {
    if (monsterOf(swing))
      return ["target", "a named monster has armor by body part, which the tables lack, so ask about small or large"];
    if (swing.role.id === "valkyrie") return undefined;
    return ["role", `${withArticle(swing.role.name)}'s blows have not been examined, only a Valkyrie's`];
  },
  assumes: ({ mode }) =>
    `${mode === "unlit" ? "that the skill is your bare-handed one, " : ""}no fighting form, no bonus from attributes, and no damage reduction`,
};
