// The damage of a blow that has landed, step by step: uhitm.c hmon_hitmon; weapon.c dmgval.
import { lazy, range } from "../../lists.ts";
import { d, oddsOf, type Quantity } from "../../odds/amount.ts";
import { Odds } from "../../odds/odds.ts";
import { hasTrait, type Item } from "../../tables/rows.ts";
import { diceIn } from "../combat/dice.ts";
import type { Weapon } from "../combat/weapon.ts";
import { doubles, withArtifact } from "./artifacts.ts";
import { isBig, isSeared, isShade, isUnholy, resists } from "./fighter.ts";
import type { Blow, BlowRules, Struck } from "./rules.ts";
import { both, changed, NOTHING, partsOf, plus, sum } from "./totals.ts";
import { draining, FATAL, FIZZLED, type Wound } from "./wound.ts";

const isSoft = ({ material }: Item): boolean => material === undefined || material === "leather";

export const ringSears = ({ hasSilverRing, target }: Blow): boolean =>
  hasSilverRing === true && hasTrait(target.monster, "hates silver");

function bareBase(blow: Blow, rules: BlowRules): Quantity {
  if (rules.isMartial(blow.fighter)) return rules.martialBlow(blow);
  return isShade(blow.target.monster) ? 0 : d(1, 2);
}

const bareExtras = (blow: Blow): Quantity =>
  both(
    blow.fighter.status.has("blessed-gloves") && isUnholy(blow.target.monster) ? d(1, 4) : 0,
    ringSears(blow) ? d(1, 20) : 0,
  );

function weaponExtras(weapon: Weapon, { target }: Blow, rules: BlowRules): Quantity {
  const { item, artifact, buc } = weapon;
  const { monster } = target;
  let extras = rules.matchDamage(weapon, target);
  if (buc === "blessed" && isUnholy(monster)) extras = both(extras, d(1, 4));
  if (isSeared(monster, weapon)) extras = both(extras, d(1, 20));
  if (item.skill === "axe" && monster.name === "wood golem") extras = both(extras, d(1, 4));
  if (!extras || !artifact || !doubles(artifact, monster, rules)) return extras;
  return typeof extras === "number" ? Math.ceil(extras / 2) : extras.halvedUp();
}

function weaponRoll(weapon: Weapon, blow: Blow, rules: BlowRules): Odds<number> {
  const { item, erosion } = weapon;
  const { monster } = blow.target;
  const isUseless =
    (isSoft(item) && hasTrait(monster, "thick hide")) || (isShade(monster) && !rules.hurtsShades(weapon));
  const dice = diceIn(isBig(monster) ? item.damage?.large : item.damage?.small);
  const enchantment = item.class === "gem" ? 0 : weapon.plus;
  const base = isUseless ? NOTHING : changed(dice.odds(), (n) => Math.max(0, n + enchantment));
  const total = plus(base, weaponExtras(weapon, blow, rules));
  return erosion ? changed(total, (n) => (n > 0 ? Math.max(1, n - erosion) : 0)) : total;
}

/** Fatal 1 time in 10, or else a d6. */
const poison = lazy(() => Odds.weighted([...range(1, 6).map((n) => [n, 3] as const), [FATAL, 2]]));

/** From the hero's own bonuses on. */
function completed(struck: Struck, isSolid: boolean, poisons: boolean, blow: Blow, rules: BlowRules): Odds<Wound> {
  const { total, drain, canFizzle } = struck;
  if (canFizzle && total.values[0] === 0)
    return partsOf(total, (n) => n === 0).flatMap(({ kind: fizzles, part }) =>
      fizzles ? Odds.certain(FIZZLED) : completed({ total: part, drain }, isSolid, poisons, blow, rules),
    );
  const { monster } = blow.target;
  const { extra = 0 } = blow;
  const least = isShade(monster) ? 0 : 1;
  const helped = changed(total, (n) => rules.withBonuses(n + extra, blow, isSolid));
  const poisoned = poisons && !resists(monster, "poison") ? sum(helped, poison()) : helped;
  const dealt = (poisoned.values[0] as number) < least ? changed(poisoned, (n) => Math.max(n, least)) : poisoned;
  const finished = rules.finish?.(dealt, blow) ?? dealt;
  return drain ? changed(finished, (n) => draining(n, drain)) : finished;
}

/** Whether the face of the d20 that hit matters to this weapon. */
export const readsFace = (weapon: Weapon | undefined, { powers, venom }: BlowRules): boolean =>
  weapon?.artifact !== undefined && (weapon.artifact.name in powers || weapon.artifact.name in venom);

const ANY_FACE = Odds.certain(20);

/** `faces` are those of the d20 that hit, where it `readsFace`. */
export function woundsOf(blow: Blow, rules: BlowRules, faces: Odds<number> = ANY_FACE): Odds<Wound> {
  const { weapon, fighter, target, poisoned } = blow;
  if (weapon && blow.isBash)
    return completed({ total: oddsOf(rules.bash(weapon, target.monster)) }, false, poisoned, blow, rules);
  const roll = weapon ? weaponRoll(weapon, blow, rules) : oddsOf(bareBase(blow, rules));
  return partsOf(roll, (n) => n >= 2).flatMap(({ kind: isSolid, part }) => {
    if (!weapon) return completed({ total: plus(part, bareExtras(blow)) }, isSolid, false, blow, rules);
    const total = isSolid && blow.backstabs ? plus(part, d(1, fighter.level)) : part;
    const { artifact } = weapon;
    if (!artifact) return completed({ total }, isSolid, poisoned, blow, rules);
    const venom = rules.venom[artifact.name] ?? 0;
    return partsOf(faces, (face) => poisoned || face <= venom).flatMap(({ kind: poisons, part: alike }) =>
      withArtifact(artifact, total, alike, blow, rules).flatMap((struck) =>
        completed(struck, isSolid, poisons, blow, rules),
      ),
    );
  });
}
