// The hit points of a new monster at its base level: makemon.c newmonhp, which was part of makemon until 3.6.
import { d, type Quantity } from "../../odds/amount.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";

export interface HitPointRules {
  /** makemon.c golemhp */
  readonly golems: Readonly<Record<string, number>>;
  readonly riderBonus: number;
  /** What an ordinary monster of this level gets besides its dice. */
  readonly bonus: (level: number) => Quantity;
  /** A roll of all ones is raised by 1. */
  readonly raisesLowest: boolean;
  /** A player monster's level comes from the hero's and the depth, not from its row. */
  readonly rollsPlayerLevels: boolean;
}

export interface HitPoints {
  readonly usual: Quantity;
  /** Whether a monster of a higher level has more. */
  readonly byLevel: boolean;
  /** Where it has another amount. */
  readonly elsewhere?: { readonly place: "its own Plane" | "the Planes"; readonly amount: Quantity };
}

/** A level above this stands for a fixed amount. */
export const HIGHEST_LEVEL = 49;

const isGrownDragon = ({ symbol, name }: Monster): boolean => symbol === "D" && !name.startsWith("baby ");
const hasOwnPlane = ({ name }: Monster): boolean => /^(air|fire|earth|water) elemental$/.test(name);

export function hitPointsOf(monster: Monster, rules: HitPointRules, atLevel?: number): HitPoints | undefined {
  const [name, level] = [monster.name, atLevel ?? monster.level];
  const roll = (count: number, sides: number) =>
    rules.raisesLowest ? d(count, sides).atLeast(count + 1) : d(count, sides);
  const golem = rules.golems[name];
  if (golem) return { usual: golem, byLevel: false };
  if (hasTrait(monster, "rider")) return { usual: roll(10, 8).plus(rules.riderBonus), byLevel: false };
  if (level > HIGHEST_LEVEL) return { usual: 2 * (level - 6), byLevel: false };
  if (atLevel === undefined && rules.rollsPlayerLevels && hasTrait(monster, "player monster")) return undefined;
  if (isGrownDragon(monster))
    return { usual: d(level, 4).plus(4 * level), byLevel: true, elsewhere: { place: "the Planes", amount: 8 * level } };
  // Half as much again as level 0 is still 0.
  if (!level) return { usual: roll(1, 4), byLevel: false };
  const usual = roll(level, 8).plus(rules.bonus(level));
  if (!hasOwnPlane(monster)) return { usual, byLevel: true };
  return { usual, byLevel: true, elsewhere: { place: "its own Plane", amount: d(level, 8).times(3) } };
}
