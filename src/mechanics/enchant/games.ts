import { allMarked, byGame } from "../shared/by-game.ts";
import {
  changeByMaterial,
  changeOf,
  ENCHANT_MESSAGES,
  type EnchantRules,
  evaporate,
  meldingScales,
  usualChange,
  WEAPON_LIMIT,
} from "./enchant.ts";
import { MESSAGES as DNETHACK_MESSAGES, dnethack } from "./variants/dnethack.ts";
import { evilhack } from "./variants/evilhack.ts";
import { notdnethack } from "./variants/notdnethack.ts";
import { slashthem } from "./variants/slashthem.ts";

const v343: EnchantRules = {
  weaponLimit: WEAPON_LIMIT,
  weaponChange: usualChange,
  armorChange: (enchanting, _special, dice) => usualChange(enchanting, dice),
  roleArmor: { cornuthaum: "wizard" },
  harms: () => true,
  overload: evaporate,
};
const slashem: EnchantRules = { ...v343, roleArmor: { ...v343.roleArmor, "gauntlets of power": "valkyrie" } };
const withFedora: EnchantRules = { ...v343, roleArmor: { ...v343.roleArmor, fedora: "archeologist" } };

export const enchantments = byGame(
  {
    topic: "enchanting",
    messages: { Enchantment: Object.values(ENCHANT_MESSAGES) },
    variantMessages: { Enchantment: DNETHACK_MESSAGES },
  },
  allMarked<EnchantRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v343,
    "5.0.0": { ...v343, armorChange: changeByMaterial },
    slashem,
    slashthem: { ...slashem, ...slashthem },
    xnethack: { ...withFedora, armorChange: changeByMaterial, uncovered: meldingScales },
    evilhack: { ...v343, ...evilhack },
    hackem: { ...withFedora, uncovered: meldingScales },
    splicehack: v343,
    unnethack: withFedora,
    dnethack: { ...v343, ...dnethack },
    notdnethack: { ...v343, ...notdnethack },
    notnotdnethack: { ...v343, ...notdnethack },
    brass: { ...v343, weaponLimit: 3, weaponChange: changeOf(7) },
  }),
);
