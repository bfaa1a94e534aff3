// One blow that has hit, as SLASH'EM deals it: uhitm.c hmon_hitmon, weapon.c dmgval and weapon_dam_bonus.

import { type Amount, d, type Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { tableDice } from "../../tables/dice.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import { say } from "../shared/message.ts";
import { reaches } from "../shared/wound.ts";
import type { Blow, SaberRules, Swing, Target } from "./rules.ts";

const NOTHING = tableDice("0");

export function sizeOf(target: Target): "small" | "large" {
  if (typeof target === "string") return target;
  return ["tiny", "small", "medium"].includes(target.size) ? "small" : "large";
}

export const monsterOf = ({ target }: Swing): Monster | undefined => (typeof target === "string" ? undefined : target);

export const bladeDice = ({ saber, mode, target }: Blow): Amount =>
  tableDice((mode === "double" ? saber.damageBothBlades : saber.damage)?.[sizeOf(target)] ?? "0");

export const smites = (monster: Monster, { buc }: Swing): boolean =>
  buc === "blessed" && (hasTrait(monster, "undead") || hasTrait(monster, "demon"));

export interface BlowSteps {
  /** A blow can do such a monster no damage at all. */
  readonly isGhostly: (monster: Monster) => boolean;
  /** Whether the dice count even against a ghostly monster. */
  readonly bitesGhosts: (swing: Swing) => boolean;
  /** What the kind of monster adds to a lit blow, or takes from it. */
  readonly against: (damage: Amount, monster: Monster, swing: Swing) => Amount;
  /** The least damage to which skill applies. */
  readonly skillFrom: number;
  /** A blow with the hilt, where it is not the usual 1 or 2. */
  readonly hilt: (swing: Swing) => Amount | undefined;
}

export const BLOW_STEPS: BlowSteps = {
  isGhostly: ({ name }) => name === "shade",
  bitesGhosts: () => false,
  against: (damage, monster, swing) => {
    const sliced: Quantity = monster.symbol === "w" || monster.symbol === "j" ? 2 : 0;
    return damage.plus(sliced).plus(smites(monster, swing) ? d(1, 4) : 0);
  },
  skillFrom: 2,
  hilt: () => undefined,
};

export const damageBy =
  (steps: BlowSteps): SaberRules["damage"] =>
  (blow, skillBonus) => {
    const monster = monsterOf(blow);
    const ghostly = monster !== undefined && steps.isGhostly(monster);
    const passes = ghostly && !steps.bitesGhosts(blow);
    const least = ghostly ? 0 : 1;
    if (blow.mode === "unlit") return steps.hilt(blow)?.atLeast(least) ?? (passes ? NOTHING : d(1, 2));
    const blade = passes ? NOTHING : bladeDice(blow).plus(blow.enchantment).atLeast(0);
    return (monster ? steps.against(blade, monster, blow) : blade)
      .map(`skill${skillBonus}from${steps.skillFrom}`, (n) => (n >= steps.skillFrom ? n + skillBonus : n))
      .atLeast(least);
  };

export const blowDamage = (blow: Blow, rules: SaberRules): Amount => rules.damage(blow, rules.skillBonus(blow));

export function strike(
  blow: Blow,
  rules: SaberRules,
  dice: Dice,
): Outcome<{ readonly damage: Quantity; readonly harmed: "yes" | "no" }> {
  const [harmed, damage] = reaches(blowDamage(blow, rules), 1, dice);
  const line = harmed ? undefined : rules.harmless(blow);
  const monster = monsterOf(blow);
  const name = monster && hasTrait(monster, "proper name") ? monster.name : `the ${monster?.name}`;
  return { says: line ? [say(line, { monster: name })] : [], values: { damage, harmed: yesNo(harmed) } };
}
