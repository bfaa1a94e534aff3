// The sum that a d20 is rolled against: uhitm.c find_roll_to_hit; weapon.c hitval and weapon_hit_bonus.
import { clamp, range } from "../../lists.ts";
import { sorted } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import type { Monster } from "../../tables/rows.ts";
import { hasTrait } from "../../tables/rows.ts";
import { diceIn } from "../combat/dice.ts";
import type { Weapon } from "../combat/weapon.ts";
import { type Condition, type Fighter, type Hand, isSpear, isUnholy, type Target } from "./fighter.ts";
import type { AimRules, Bonus, Term } from "./rules.ts";
import { given, NOTHING, sum } from "./totals.ts";

export const SIDES = 20;

export const term = (name: string, value: number | false): Term => ({ name, value: value || 0, rolled: undefined });

export const isRock = (monster: Monster): boolean => hasTrait(monster, "phases") && hasTrait(monster, "thick hide");

export function matchToHit({ item }: Weapon, monster: Monster): number {
  const skewers = isSpear(item) && "XDJNH".includes(monster.symbol);
  const fishes = item.name === "trident" && ";S".includes(monster.symbol) && hasTrait(monster, "swims");
  return skewers || fishes || (item.skill === "pick-axe" && isRock(monster)) ? 2 : 0;
}

export function artifactTerms({ artifact }: Weapon, monster: Monster, rules: AimRules): Term[] {
  if (!artifact?.toHitBonus) return [];
  const applies = rules.applies(artifact, monster);
  if (!applies.possible) return [];
  const rolled = sorted(given(applies, (does) => (does ? diceIn(artifact.toHitBonus).odds() : NOTHING)));
  return [{ name: artifact.name, value: 0, rolled }];
}

/** What the weapon itself adds, wielded or thrown. */
export function weaponTerms(weapon: Weapon, monster: Monster, rules: AimRules): Term[] {
  const { item, plus, buc } = weapon;
  const isStone = item.class === "gem";
  return [
    term("enchantment", !isStone && plus),
    term(item.name, (item.toHit ?? 0) + rules.matchToHit(weapon, monster)),
    term("blessed", !isStone && buc === "blessed" && isUnholy(monster) && 2),
    ...artifactTerms(weapon, monster, rules),
  ];
}

/** The terms that are the same by hand and from afar. */
export const sharedTerms = ({ level, accuracy, race }: Fighter, { ac, monster }: Target): Term[] => [
  term("its AC", ac),
  term("level", level),
  term("accuracy", accuracy),
  term("elf against orc", race.name === "elf" && hasTrait(monster, "orc") && 1),
];

export function skillOf(hand: Hand, fighter: Fighter, rules: AimRules): Bonus {
  const { weapon, rank } = hand;
  if (weapon) return fighter.off ? rules.twoWeaponSkill(hand, fighter, rules) : rules.weaponSkill(rank);
  const isMartial = rules.isMartial(fighter);
  return { toHit: rules.bareToHit(rank, isMartial), damage: Math.floor(((rank + 1) * (isMartial ? 3 : 1)) / 2) };
}

/** A blow lands when the d20 is less than their sum. */
export function meleeTerms(hand: Hand, fighter: Fighter, target: Target, now: Condition, rules: AimRules): Term[] {
  const { status, level, role } = fighter;
  return [
    term("base", level < 3 ? 2 : 1),
    ...sharedTerms(fighter, target),
    term("Luck", rules.luckToHit(fighter.luck)),
    term("Strength", rules.strengthToHit(fighter.strength)),
    term("Dexterity", rules.dexterityToHit(fighter.dexterity)),
    term(fighter.off ? "two weapons" : "skill", skillOf(hand, fighter, rules).toHit),
    term("Monk", role.id === "monk" && rules.monkToHit(fighter)),
    ...(hand.weapon ? weaponTerms(hand.weapon, target.monster, rules) : []),
    term("asleep", now.asleep && 2),
    term("paralyzed", now.paralyzed && 4),
    term("fleeing", target.status.has("fleeing") && 2),
    term("stunned", target.status.has("stunned") && 2),
    term("load", status.has("strained") ? -5 : status.has("stressed") ? -3 : status.has("burdened") && -1),
    term("trapped", status.has("trapped") && -3),
  ];
}

/** One roll to hit. */
export interface Aim {
  readonly terms: readonly Term[];
  readonly total: Odds<number>;
  /** How the d20 must compare with the total. */
  readonly hits: "under" | "at most";
  readonly chance: Chance;
}

/** The highest face that hits with this total, whether or not the d20 has it. */
export const highestFace = (total: number, hits: Aim["hits"]): number => (hits === "under" ? total - 1 : total);

export function aimOf(terms: readonly Term[], hits: Aim["hits"]): Aim {
  const fixed = terms.reduce((total, { value }) => total + value, 0);
  const total = terms.reduce((sofar, { rolled }) => (rolled ? sum(sofar, rolled) : sofar), Odds.certain(fixed));
  let ways = 0n;
  for (let i = 0; i < total.values.length; i++)
    ways += BigInt(clamp(highestFace(total.values[i] as number, hits), 0, SIDES)) * (total.weights[i] as bigint);
  return { terms, total, hits, chance: new Chance(ways, BigInt(SIDES) * total.total) };
}

/** The face of the d20, given that it hit. Each face weighs as much as the totals that it hits with. */
export const facesOf = ({ total, hits }: Aim): Odds<number> =>
  Odds.weighted(range(1, SIDES).map((face) => [face, total.chance((n) => highestFace(n, hits) >= face).ways]));
