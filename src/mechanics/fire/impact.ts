// What a missile does when it lands: uhitm.c hmon_hitmon.
import { Odds } from "../../odds/odds.ts";
import { woundsOf } from "../attack/blow.ts";
import type { Target } from "../attack/fighter.ts";
import type { Blow } from "../attack/rules.ts";
import type { Wound } from "../attack/wound.ts";
import type { FireRules } from "./rules.ts";
import { isElvenPair, isSamuraiPair, isUnlaunched, launcherOf, type Shooter } from "./shooter.ts";

export function blowOf(shooter: Shooter, target: Target, rules: FireRules): Blow {
  const { missile, main, role, strength } = shooter;
  const isBash = isUnlaunched(shooter) || missile.item.kind === "launcher";
  return {
    fighter: shooter,
    target,
    weapon: missile,
    rank: main.rank,
    isBash,
    backstabs: rules.backstabs && role.id === "rogue" && target.status.has("fleeing"),
    poisoned: missile.poisoned && target.lists.poisonable.includes(missile.item.name) && (rules.bashPoisons || !isBash),
    strengthDamage: launcherOf(shooter) ? 0 : rules.melee.strengthDamage(strength),
    skillDamage: rules.melee.weaponSkill(main.rank).damage,
    extra: Number(isSamuraiPair(shooter) || isElvenPair(shooter)),
  };
}

export const isIgnored = ({ weapon, target }: Blow, rules: FireRules): boolean =>
  weapon?.item.class === "gem" && rules.ignoresStones(target.monster);

export const impactOf = (blow: Blow, rules: FireRules): Odds<Wound> =>
  isIgnored(blow, rules) ? Odds.certain(0) : woundsOf(blow, rules.melee);
