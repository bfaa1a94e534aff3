// SlashTHEM's Jedi: uhitm.c hmon_hitmon, weapon.c weapon_dam_bonus.

import { d } from "../../../odds/amount.ts";
import { withArticle } from "../../../words.ts";
import { BLOW_STEPS, type BlowSteps, damageBy, monsterOf } from "../blow.ts";
import type { LeftOut, SaberRules, Skill, Swing } from "../rules.ts";

const JEDI_BONUS: Readonly<Record<Skill, number>> = { restricted: 0, unskilled: 0, basic: 1, skilled: 2, expert: 4 };

const isJedi = ({ role }: Swing): boolean => role.id === "jedi";

export const withJediBonus =
  (bonuses: Readonly<Record<Skill, number>>): SaberRules["skillBonus"] =>
  (swing) =>
    swing.mode === "unlit" ? 0 : bonuses[swing.skill] + (isJedi(swing) ? JEDI_BONUS[swing.skill] : 0);

export const JEDI_STEPS: BlowSteps = {
  ...BLOW_STEPS,
  skillFrom: 1,
  hilt: (swing) => (isJedi(swing) ? d(1, 4).plus(swing.enchantment) : undefined),
};

export function roleLeftOut(swing: Swing): LeftOut | undefined {
  const { role, skill } = swing;
  if (isJedi(swing) && skill === "restricted") return ["skill", "a Jedi is never restricted in lightsabers"];
  if (role.id !== "undead slayer" && role.id !== "infidel") return undefined;
  return ["role", `${withArticle(role.name)}'s blows have not been examined`];
}

export const disintegrates = (name: string): LeftOut => [
  "target",
  `the ${name} can disintegrate what hits it, which is not covered`,
];

export const bareHandedPin = (swing: Swing): string | undefined =>
  swing.mode === "unlit" && isJedi(swing) ? "Unskilled bare hands: each rank above that adds 1" : undefined;

export const slashthem = {
  skillBonus: withJediBonus({ restricted: -2, unskilled: -2, basic: 0, skilled: 1, expert: 2 }),
  damage: damageBy(JEDI_STEPS),
  leftOut: (swing) =>
    monsterOf(swing)?.name === "disintegrator" ? disintegrates("disintegrator") : roleLeftOut(swing),
  assumes: bareHandedPin,
} satisfies Partial<SaberRules>;
