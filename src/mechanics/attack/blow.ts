// The damage of a blow that has landed, step by step: uhitm.c hmon_hitmon; weapon.c dmgval.
import { between, d, oddsOf, type Quantity } from "../../odds/amount.ts";
import { Odds } from "../../odds/odds.ts";
import { hasTrait, type Item } from "../../tables/rows.ts";
import type { Weapon } from "../combat/weapon.ts";
import { doubles, withArtifact } from "./artifacts.ts";
import { isBig, isSeared, isShade, isUnholy, resists } from "./fighter.ts";
import type { Blow, BlowRules, Struck } from "./rules.ts";
import { amountOf, draining, FATAL, FIZZLED, partsOf, plus, sum, type Wound } from "./wound.ts";

const NOTHING = between(0, 0);

const isSoft = ({ material }: Item): boolean => material === undefined || material === "leather";

export const ringSears = ({ hasSilverRing, target }: Blow): boolean =>
  hasSilverRing === true && hasTrait(target.monster, "hates silver");

function bareBase(blow: Blow, rules: BlowRules): Quantity {
  if (rules.isMartial(blow.fighter)) return rules.martialBlow(blow);
  return isShade(blow.target.monster) ? 0 : d(1, 2);
}

const bareExtras = (blow: Blow): Quantity =>
  NOTHING.plus(blow.fighter.status.has("blessed-gloves") && isUnholy(blow.target.monster) ? d(1, 4) : 0).plus(
    ringSears(blow) ? d(1, 20) : 0,
  );

function weaponRoll(weapon: Weapon, { target }: Blow, rules: BlowRules): Odds<number> {
  const { item, artifact, buc, erosion } = weapon;
  const { monster } = target;
  const isUseless =
    (isSoft(item) && hasTrait(monster, "thick hide")) || (isShade(monster) && !rules.hurtsShades(weapon));
  const dice = amountOf(isBig(monster) ? item.damage?.large : item.damage?.small);
  const base = isUseless ? NOTHING : dice.plus(item.class === "gem" ? 0 : weapon.plus).atLeast(0);
  const extras = NOTHING.plus(buc === "blessed" && isUnholy(monster) ? d(1, 4) : 0)
    .plus(isSeared(monster, weapon) ? d(1, 20) : 0)
    .plus(item.skill === "axe" && monster.name === "wood golem" ? d(1, 4) : 0)
    .plus(rules.matchDamage(weapon, target));
  const total = base.plus(artifact && doubles(artifact, monster, rules) ? extras.halvedUp() : extras);
  return total.odds().map((n) => (n > 0 ? Math.max(1, n - erosion) : 0));
}

const POISON = Odds.weighted([
  [FATAL, 6],
  ...d(1, 6)
    .odds()
    .values.map((n) => [n, 9] as const),
]);

/** From the hero's own bonuses on. */
function completed(struck: Struck, isSolid: boolean, poisons: boolean, blow: Blow, rules: BlowRules): Odds<Wound> {
  const { monster } = blow.target;
  const { drain = 0, canFizzle } = struck;
  return partsOf(struck.total, (n) => n === 0 && canFizzle).flatMap(({ kind: fizzles, part }) => {
    if (fizzles) return Odds.certain(FIZZLED);
    const helped = part.map((n) => rules.withBonuses(n + (blow.extra ?? 0), blow, isSolid));
    const poisoned = poisons && !resists(monster, "poison") ? sum(helped, POISON) : helped;
    const total = poisoned.map((n) => Math.max(n, isShade(monster) ? 0 : 1));
    return (rules.finish?.(total, blow) ?? total).map((n) => draining(n, drain));
  });
}

/** `faces` are those of the d20 that hit, which some artifacts read. */
export function woundsOf(blow: Blow, rules: BlowRules, faces: Odds<number> = Odds.certain(20)): Odds<Wound> {
  const { weapon, fighter, target } = blow;
  if (weapon && blow.isBash)
    return completed({ total: oddsOf(rules.bash(weapon, target.monster)) }, false, blow.poisoned, blow, rules);
  const roll = weapon ? weaponRoll(weapon, blow, rules) : oddsOf(bareBase(blow, rules));
  const name = weapon?.artifact?.name ?? "";
  const venom = rules.venom[name] ?? 0;
  const telling = faces.map((face) => Math.min(face, 1 + Math.max(venom, rules.powers[name]?.upTo ?? 0)));
  return partsOf(roll, (n) => n >= 2).flatMap(({ kind: isSolid, part }) => {
    if (!weapon) return completed({ total: plus(part, bareExtras(blow)) }, isSolid, false, blow, rules);
    const total = isSolid && blow.backstabs ? plus(part, d(1, fighter.level)) : part;
    return telling.flatMap((face) =>
      withArtifact(total, face, blow, rules).flatMap((struck) =>
        completed(struck, isSolid, blow.poisoned || face <= venom, blow, rules),
      ),
    );
  });
}
