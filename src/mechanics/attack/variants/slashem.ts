// SLASH'EM's own steps: uhitm.c hmon_hitmon, martial_dmg and passive; weapon.c hitval, dmgval, abon and dbon.
import { at, lazy, range } from "../../../lists.ts";
import { type Amount, between, d, type Quantity } from "../../../odds/amount.ts";
import { sorted } from "../../../odds/arithmetic.ts";
import { Chance } from "../../../odds/chance.ts";
import { Odds } from "../../../odds/odds.ts";
import { hasTrait, type Monster } from "../../../tables/rows.ts";
import { applies, beheading, bisecting, magicbane, ORDINARY, onFaces } from "../artifacts.ts";
import { ringSears } from "../blow.ts";
import { EXPERT, type Fighter, isSeared, isShade, isSpear, resists } from "../fighter.ts";
import type { AttackRules, Backlash, Blow, Power } from "../rules.ts";
import { byRank, eighteen, risingAt } from "../tables.ts";
import { isRock, matchToHit } from "../to-hit.ts";
import { changed, OUTRIGHT, plus, sum } from "../totals.ts";

const GRAND_MASTER = 5;

const isEncased = ({ status }: Fighter): boolean => status.has("body-armor") || status.has("shield");
const isStony = (monster: Monster): boolean => isRock(monster) || /^(stone golem|statue gargoyle)$/.test(monster.name);

function martialBlow({ fighter, target, rank }: Blow): Quantity {
  if (isShade(target.monster)) return between(0, 2);
  const { level, role } = fighter;
  const isSupreme = role.id === "monk" && rank === GRAND_MASTER && level > 16;
  const dice = d(isSupreme ? 6 : level > 2 * rank + 3 ? rank : Math.floor((level + 2) / 3), 2);
  return isEncased(fighter) ? dice.plus(2) : dice.times(2);
}

export function gradeOf({ weapon, fighter }: Pick<Blow, "weapon" | "fighter">): number {
  if (!weapon) return fighter.role.id === "monk" ? Math.floor(fighter.level / 4) : 0;
  if (weapon.artifact?.name === "Magicbane" || weapon.item.skill === "lightsaber") return 4;
  return Math.max(0, weapon.plus) + (weapon.artifact ? 2 : 0);
}

const SILVER_ALONE = 8;

function afterGrade(total: Odds<number>, blow: Blow): Odds<number> {
  const { weapon, target, isBash, poisoned } = blow;
  if (poisoned || gradeOf(blow) >= (target.monster.enchantmentToHit ?? 0)) return total;
  const sears = weapon ? !isBash && isSeared(target.monster, weapon) : ringSears(blow);
  return changed(total, (n) => (n && sears ? SILVER_ALONE : 0));
}

const orFatal = (tenths: readonly (readonly [Amount, number])[]): Odds<number> =>
  sorted(
    Odds.weighted<Amount | "fatal">([...tenths, ["fatal", 1]]).flatMap((n) => (n === "fatal" ? OUTRIGHT : n.odds())),
  );

function afterStake(total: Odds<number>, { weapon, target, fighter, rank }: Blow): Odds<number> {
  if (weapon?.item.name !== "wooden stake" || !hasTrait(target.monster, "vampire")) return total;
  const isAdept = fighter.role.id === "undead slayer" || rank >= EXPERT || weapon.artifact !== undefined;
  return isAdept ? sum(total, orFatal([[d(1, 6).plus(2), 9]])) : plus(total, d(1, 6));
}

function afterMonk(total: Odds<number>, { weapon, fighter, target }: Blow): Odds<number> {
  if (weapon || fighter.role.id !== "monk" || isEncased(fighter) || hasTrait(target.monster, "thick hide"))
    return total;
  // Of the rolls of a d100, those below an eighth of the level double it, and the rest below a quarter add half.
  const doubling = Math.max(0, (fighter.level >> 3) - 1);
  const raising = Math.max(0, (fighter.level >> 2) - 1);
  const factors = Odds.weighted([
    [1, 100 - raising],
    [1.5, raising - doubling],
    [2, doubling],
  ]);
  return sorted(factors.flatMap((factor) => changed(total, (n) => Math.floor(n * factor))));
}

const venom = lazy(() => orFatal([1, 2, 3].map((dice) => [d(dice, 6).plus(2 * dice), 5 - dice])));

const serpentsTongue: Power = (total, _, { target }) =>
  resists(target.monster, "poison") ? ORDINARY : Odds.certain({ total: sum(total, venom()) });

const doomblade: Power = (total, faces) => onFaces(faces, 5, { total: plus(total, d(1, 4).times(5)) });

const weaponSkill = byRank([-4, 0, 1, 2], [-2, 0, 1, 2]);

export const slashem = {
  uncoveredRaces: ["drow", "vampire", "lycanthrope"],
  poisonsInMelee: true,
  offhandArtifacts: true,
  sharesRoll: false,
  answersSecondMiss: true,
  strikesWhileFrozen: false,
  strengthToHit: risingAt(-2, [6, 8, 17, eighteen(100), 120, 122, 124]),
  dexterityToHit: risingAt(-2, [5, 7, 15, 18, 21, 24, 25]),
  strengthDamage: risingAt(-1, [6, 16, 18, eighteen(1), ...range(eighteen(100), 125)]),
  monkToHit: (fighter) => {
    if (fighter.main.weapon) return 0;
    return isEncased(fighter) ? Math.floor(fighter.level / 9) + 1 : Math.floor(fighter.level / 3) + 2;
  },
  weaponSkill,
  twoWeaponSkill: (hand, { off, twoWeaponRank }) => {
    const { toHit, damage } = weaponSkill(hand.rank);
    return { toHit: toHit + at([-9, -5, -3, -1], Math.min(twoWeaponRank, EXPERT)) - (hand === off ? 2 : 0), damage };
  },
  isMartial: ({ role, main }) => (role.id === "monk" || role.id === "samurai") && main.rank >= 1,
  martialBlow,
  matchToHit: (weapon, monster) => {
    const { skill } = weapon.item;
    const isSuited = skill === "paddle" ? "asx".includes(monster.symbol) : skill === "pick-axe" && isStony(monster);
    return isSuited ? 2 : matchToHit(weapon, monster);
  },
  matchDamage: ({ item }, { monster, lists }) =>
    (lists.slashes?.includes(item.name) && "wj".includes(monster.symbol) ? 2 : 0) +
    (lists.pierces?.includes(item.name) && monster.symbol === "b" ? 2 : 0) +
    (isSpear(item) && hasTrait(monster, "flies") ? 2 : 0) +
    (item.skill === "pick-axe" && isStony(monster) ? 3 : 0),
  applies: (artifact, monster) =>
    artifact.name === "The Great Dagger of Glaurgnaa" && resists(monster, "drain")
      ? Chance.NEVER
      : applies(artifact, monster),
  powers: {
    Magicbane: magicbane,
    "Vorpal Blade": beheading(2, "jabberwock"),
    Thiefbane: beheading(2),
    "The Tsurugi of Muramasa": bisecting(2),
    "Serpent's Tongue": serpentsTongue,
    Doomblade: doomblade,
  },
  backstabs: (_, { status }) => status.has("fleeing"),
  gradeOf,
  finish: (total, blow) => afterMonk(afterStake(afterGrade(total, blow), blow), blow),
  ownPassives: {
    // mon.c poisoned. The first costs only attribute points.
    poison: Odds.weighted<Backlash>([
      [{ hurt: 0 }, 5],
      [{ hurt: between(6, 15) }, 24],
      [{ hurt: "fatal" }, 1],
    ]),
  },
} satisfies Partial<AttackRules>;
