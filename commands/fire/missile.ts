// From the options to a shooter: what is refused, and what is taken otherwise than typed.
import type { Context } from "../../src/command/define.ts";
import { possibleWeapon, refusal } from "../../src/command/options/fighter.ts";
import type { Gear } from "../../src/hero/gear.ts";
import { gearName } from "../../src/hero/gear.ts";
import type { Hero } from "../../src/hero/hero.ts";
import { RANKS, type Rank } from "../../src/hero/skills.ts";
import { EXPERT, type Hand } from "../../src/mechanics/attack/fighter.ts";
import { type Weapon, weaponLists } from "../../src/mechanics/combat/weapon.ts";
import type { FireRules } from "../../src/mechanics/fire/rules.ts";
import { isLauncherFor } from "../../src/mechanics/fire/shooter.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { signed, withArticle } from "../../src/words.ts";

type Setting = Pick<Context<FireRules>, "game" | "rules" | "caveat" | "origin">;

const STONES = ["rock", "flint stone"];
/** A launcher's enchantment can add shots, and each shot is a sum of its own. */
const MOST_ON_A_LAUNCHER = 20;

function whyUncovered({ item, artifact }: Gear, monster: Monster): string | undefined {
  const one = withArticle(item.name);
  if (artifact) return `throwing an artifact is not covered. For an ordinary one, ask for ${item.name}`;
  if (item.skill === "firearm" || /dynamite/.test(item.name)) return "firearms and explosives are not covered";
  if (/boomerang|spoon|lightsaber/.test(item.name) || item.class === "potion") return `throwing ${one} is not covered`;
  if (item.class === "gem" && !STONES.includes(item.name)) return "of gems and stones, only rock and flint are covered";
  if (item.class === "gem" && monster.symbol === "u" && /unicorn/.test(monster.name))
    return "throwing a stone at a unicorn is not covered";
  const isWeapon = item.skill && (item.damage || item.kind === "launcher");
  return isWeapon ? undefined : `${item.name} is not a weapon, rock or flint stone, and nothing else is covered`;
}

export function missileOf(held: Hero["weapon"], monster: Monster, { game, caveat }: Setting): Weapon {
  if (held === "none") throw refusal("missile", "name what you shoot or throw, such as +2 arrow or dagger");
  const obstacle = whyUncovered(held, monster);
  if (obstacle) throw refusal("missile", obstacle);
  const missile = possibleWeapon("missile", held, game);
  const { item, plus, buc, poisoned } = missile;
  if (poisoned && !weaponLists(game.tables).poisonable.includes(item.name))
    caveat(`In ${game.title} ${withArticle(item.name)} cannot be poisoned, so no poison is counted.`);
  if (buc === "cursed") caveat("A cursed missile can slip and fly astray, 1 time in 7. That is not counted.");
  if (item.class !== "gem") return missile;
  if (plus || missile.erosion) caveat("A stone has no enchantment and does not erode, so neither is counted.");
  return { ...missile, plus: 0, erosion: 0 };
}

/** What is wielded, with the rank in the missile's skill. */
export function wieldedWith({ item }: Weapon, held: Hero["weapon"], named: Rank, setting: Setting): Hand {
  const { game, rules, caveat, origin } = setting;
  const rank = Math.min(EXPERT, RANKS.indexOf(named));
  if (rank < RANKS.indexOf(named)) caveat(`No weapon skill goes above expert, so ${named} counts as that.`);
  if (held === "none") return { rank };
  const weapon = possibleWeapon("weapon", held, game);
  const name = gearName(held);
  const launches = isLauncherFor(weapon.item, item);
  if (launches && rules.uncoveredLaunchers.includes(name)) throw refusal("weapon", `${name} is not covered`);
  if (launches && Math.abs(weapon.plus) > MOST_ON_A_LAUNCHER)
    throw refusal("weapon", `a launcher is covered up to ${signed(MOST_ON_A_LAUNCHER)} either way`);
  if (!launches && origin("weapon") === "typed")
    caveat(`Your ${name} does not launch ${withArticle(item.name)}, so that is thrown by hand.`);
  return { weapon, rank };
}
