import { allMarked, byGame } from "../shared/by-game.ts";
import { changeByMaterial, ENCHANT_MESSAGES, type EnchantRules, usualChange } from "./enchant.ts";

const v343: EnchantRules = {
  armorChange: (enchanting, _special, dice) => usualChange(enchanting, dice),
  roleArmor: { cornuthaum: "wizard" },
};

export const enchantments = byGame(
  { topic: "enchanting", messages: { Enchantment: Object.values(ENCHANT_MESSAGES) } },
  allMarked<EnchantRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v343,
    "5.0.0": { ...v343, armorChange: changeByMaterial },
    slashem: { ...v343, roleArmor: { ...v343.roleArmor, "gauntlets of power": "valkyrie" } },
  }),
);
