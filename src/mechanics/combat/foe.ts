// The level and hit points of the monster that a hero meets: makemon.c adj_lev, newmonhp and makemon.

import { clamp } from "../../lists.ts";
import { between, type Quantity } from "../../odds/amount.ts";
import { Odds } from "../../odds/odds.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import { HIGHEST_LEVEL, type HitPointRules, hitPointsOf } from "../monster/hit-points.ts";

export interface Encounter {
  readonly monster: Monster;
  readonly depth: number;
  /** The hero's. */
  readonly level: number;
  /** In place of what would be generated. */
  readonly monsterLevel?: number;
  readonly monsterHp?: number;
}

export interface Foe {
  readonly level: number;
  readonly hp: Quantity;
}

function adjustedLevel({ monster: { name, level: base }, depth, level }: Encounter): number {
  if (name === "Wizard of Yendor") return base;
  const byDepth = depth < base ? base - 1 : base + Math.floor((depth - base) / 5);
  const byHero = Math.max(0, Math.floor((level - base) / 4));
  return clamp(byDepth + byHero, 0, Math.min(HIGHEST_LEVEL, Math.floor((3 * base) / 2)));
}

export const hasDrawnLevel = (monster: Monster, { rollsPlayerLevels }: HitPointRules): boolean =>
  rollsPlayerLevels && hasTrait(monster, "player monster");

export function levelsOf(encounter: Encounter, rules: HitPointRules): Odds<number> {
  const { monster, depth, level, monsterLevel } = encounter;
  if (monsterLevel !== undefined) return Odds.certain(monsterLevel);
  if (monster.level > HIGHEST_LEVEL) return Odds.certain(Math.floor((monster.level - 6) / 2));
  if (!hasDrawnLevel(monster, rules)) return Odds.certain(adjustedLevel(encounter));
  const byDepth = between(0, depth).halvedDown();
  return between(2, 2 + Math.floor(level / 2))
    .plus(byDepth)
    .odds();
}

/** Only SLASH'EM's player monsters have more than one level to be drawn. */
export function foesOf(encounter: Encounter, rules: HitPointRules): Odds<Foe> {
  const { monster, monsterHp } = encounter;
  const hpAt = (level: number): Quantity =>
    hitPointsOf(monster, rules, monster.level > HIGHEST_LEVEL ? monster.level : level)?.usual ?? 1;
  return levelsOf(encounter, rules).map((level) => ({ level, hp: monsterHp ?? hpAt(level) }));
}
