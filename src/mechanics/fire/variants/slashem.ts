// SLASH'EM's own steps: dothrow.c throw_obj; weapon.c hitval.
import { present } from "../../../lists.ts";
import { changed } from "../../attack/totals.ts";
import { slashem as melee } from "../../attack/variants/slashem.ts";
import type { FireRules } from "../rules.ts";
import { launcherOf, type Shooter } from "../shooter.ts";
import { type Extra, type Multishot, volleyOfFewWeapons } from "../shots.ts";

/** What a crossbow's rate of fire of -1 takes off. */
const RELOADING = 2;

function byCraft(shooter: Shooter): Extra[] {
  const launcher = launcherOf(shooter);
  if (!launcher) return [];
  const elven = [shooter.missile, launcher].filter(({ item, buc }) => /^elven /.test(item.name) && buc !== "cursed");
  return present([
    ...elven.map(({ item }) => ({ source: item.name, shots: 1, oneIn: 3 })),
    launcher.plus > 1 && { source: "enchanted launcher", shots: Math.round(launcher.plus / 3) },
  ]);
}

function multishot(shooter: Shooter): Multishot {
  const usual = volleyOfFewWeapons(shooter, byCraft(shooter));
  if (launcherOf(shooter)?.item.skill !== "crossbow") return usual;
  return {
    extras: usual.extras,
    limits: [`a crossbow fires ${RELOADING} fewer than rolled, but at least 1`],
    shots: changed(usual.shots, (n) => Math.max(1, n - RELOADING)),
  };
}

export const slashem = {
  multishot,
  crossbowRange: 12,
  ownSkillToHit: (rank) => melee.weaponSkill(rank).toHit,
  bashPoisons: true,
  uncoveredLaunchers: ["Hellfire", "Plague"],
} satisfies Partial<FireRules>;
