// Hack'EM: weapon.c dmgval_core and weapon_dam_bonus, worn.c find_mac, artifact.c shade_glare, uhitm.c shade_miss.

import { Amount, d, oddsOf } from "../../../odds/amount.ts";
import { hasTrait, type Monster } from "../../../tables/rows.ts";
import { damageBy, monsterOf, smites } from "../blow.ts";
import { LIGHTSABER_MESSAGES } from "../messages.ts";
import type { LeftOut, SaberRules, Swing } from "../rules.ts";
import { bareHandedPin, disintegrates, JEDI_STEPS, roleLeftOut, withJediBonus } from "./slashthem.ts";

/** Above this, the table's level stands for hit points. */
const HIGHEST_LEVEL = 49;

const bitesGhosts = ({ enchantment }: Swing): boolean => enchantment >= 2;

const armorClass = ({ ac, level }: Monster): number => ac - Math.floor(Math.floor(level / 2) / (level > 20 ? 4 : 3));

/** An AC below 0 takes 1 to that many points off a blow, but never its last. */
function soaked(damage: Amount, ac: number): Amount {
  if (ac >= 0) return damage;
  return new Amount(`soaked${ac}(${damage.text})`, () =>
    damage.odds().flatMap((full) => (full > 0 ? oddsOf(d(1, -ac)).map((n) => Math.max(1, full - n)) : oddsOf(0))),
  );
}

function against(damage: Amount, monster: Monster, swing: Swing): Amount {
  const hated = smites(monster, swing) || (swing.buc === "cursed" && hasTrait(monster, "angel"));
  return soaked(damage.plus(hated ? d(1, 4) : 0), armorClass(monster));
}

function targetLeftOut({ name, level, attacks }: Monster): LeftOut | undefined {
  if (attacks.some(({ how, effect }) => how === "passive" && effect === "disintegration")) return disintegrates(name);
  return level > HIGHEST_LEVEL ? ["target", `the armor of ${name} depends on a level that the tables lack`] : undefined;
}

export const hackem = {
  skillBonus: withJediBonus({ restricted: -5, unskilled: -2, basic: 0, skilled: 1, expert: 3 }),
  damage: damageBy({ ...JEDI_STEPS, isGhostly: ({ symbol }) => symbol === " ", bitesGhosts, against }),
  // A weapon that could have hurt it reads as an ordinary hit, even when it does nothing.
  harmless: (swing) => {
    const monster = monsterOf(swing);
    return bitesGhosts(swing) || (monster && smites(monster, swing)) ? undefined : LIGHTSABER_MESSAGES.bladeHarmless;
  },
  leftOut: (swing) => {
    const monster = monsterOf(swing);
    return (monster && targetLeftOut(monster)) ?? roleLeftOut(swing);
  },
  assumes: (swing) => {
    if (swing.mode === "unlit") return bareHandedPin(swing);
    const monster = monsterOf(swing);
    const armor = monster ? `AC ${armorClass(monster)}, as at its base level with no gear` : "an AC of 0 or more";
    return `that it has ${armor}: AC below 0 soaks damage`;
  },
} satisfies Partial<SaberRules>;
