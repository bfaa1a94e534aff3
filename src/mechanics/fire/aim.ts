// The sum that a missile's d20 is rolled against: dothrow.c thitmonst and omon_adj.
import type { Monster } from "../../tables/rows.ts";
import type { Condition, Target } from "../attack/fighter.ts";
import type { Term } from "../attack/rules.ts";
import { dexterityToHit } from "../attack/tables.ts";
import { artifactTerms, sharedTerms, term, weaponTerms } from "../attack/to-hit.ts";
import type { Weapon } from "../combat/weapon.ts";
import type { FireRules } from "./rules.ts";
import { isUnlaunched, launcherOf, type Shooter } from "./shooter.ts";

const BY_SIZE: Readonly<Record<string, number>> = { tiny: -2, small: -1, large: 1, huge: 2, gigantic: 5 };
const BY_GAUNTLETS = { "gauntlets-of-power": -2, "gauntlets-of-fumbling": -3 } as const;

function archery({ race, role }: Shooter, { item }: Weapon): number {
  const [isElf, isSamurai] = [race.name === "elf", role.id === "samurai"];
  if (item.skill !== "bow" || !(isElf || isSamurai)) return 0;
  return (isElf && item.name === "elven bow") || (isSamurai && item.name === "yumi") ? 2 : 1;
}

function deliveryTerms(shooter: Shooter, { monster, lists }: Target, { melee }: FireRules): Term[] {
  const launcher = launcherOf(shooter);
  if (launcher)
    return [
      term(launcher.item.name, launcher.plus - launcher.erosion),
      ...artifactTerms(launcher, monster, melee),
      term("archery", archery(shooter, launcher)),
    ];
  if (isUnlaunched(shooter)) return [term("no launcher", -4)];
  return [lists.thrown.includes(shooter.missile.item.name) ? term("made to throw", 2) : term("not made to throw", -2)];
}

export const isSessile = ({ speed }: Monster): boolean => speed === 0;

/** A missile lands when the d20 is at most their sum. */
export function missileTerms(shooter: Shooter, target: Target, now: Condition, rules: FireRules): Term[] {
  const { missile, main, gauntlets, distance } = shooter;
  const { monster } = target;
  const skill = isUnlaunched(shooter) ? 0 : rules.melee.weaponSkill(main.rank).toHit;
  const holdsBow = main.weapon?.item.kind === "launcher" && main.weapon.item.skill === "bow";
  return [
    term("base", -1),
    ...sharedTerms(shooter, target),
    term("Luck", shooter.luck),
    term("Dexterity", dexterityToHit(shooter.dexterity)),
    term("skill", skill + (rules.ownSkillToHit?.(main.rank) ?? 0)),
    ...weaponTerms(missile, monster, rules.melee),
    ...deliveryTerms(shooter, target, rules),
    term("gauntlets", holdsBow && gauntlets !== undefined && BY_GAUNTLETS[gauntlets]),
    term("distance", Math.max(-4, 3 - distance)),
    term("its size", BY_SIZE[monster.size] ?? 0),
    term("asleep", now.asleep && 2),
    term("immobile", (now.paralyzed || isSessile(monster)) && 4),
  ];
}
