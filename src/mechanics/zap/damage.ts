// Magic that wounds: zap.c bhitm and zhitm, and explode.c explode.
import { at, range } from "../../lists.ts";
import { Amount, d } from "../../odds/amount.ts";
import { add, lowest } from "../../odds/arithmetic.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Element, resists } from "../monster/resistance.ts";
import { reaches } from "../shared/wound.ts";
import type { Caster, Impact, Zap, ZapRules } from "./rules.ts";

export const levelDice = ({ level }: Caster): number => Math.floor(level / 2) + 1;

export const mirrored = (damage: Amount, { mirror }: Caster): Amount => (mirror ? damage.times(2) : damage);

export const withBonus = (damage: Amount, caster: Caster, rules: ZapRules): Amount =>
  damage.plus(rules.bonus(caster)).atLeast(rules.leastDamage);

/** Fire hurts what resists cold more, and cold what resists fire. */
const isWeakTo = (element: Element, { monster, game }: Zap): boolean =>
  (element === "fire" && resists(monster, "cold", game)) || (element === "cold" && resists(monster, "fire", game));

export function strike(roll: Amount, zap: Zap, rules: ZapRules, resisted: boolean): Impact {
  const doubled = mirrored(roll, zap);
  const damage = zap.source === "spell" ? withBonus(doubled, zap, rules) : doubled;
  return resisted ? { result: "resisted", damage: damage.halvedUp() } : { result: "affected", damage };
}

export function burn(element: Element, zap: Zap, rules: ZapRules, resistance: Chance, dice: Dice): Impact {
  const isSpell = zap.source === "spell";
  const count = isSpell ? rules.spellDice(zap) : element === "magic" ? 2 : 6;
  const weakness = !isWeakTo(element, zap) ? 0 : element === "fire" ? 7 : d(count, 3);
  const rolled = isSpell ? rules.spellRay(d(count, 6), weakness, zap, rules) : d(count, 6).plus(weakness);
  const [hurts, damage] = lowest(rolled.odds()) > 0 ? [true, rolled] : reaches(rolled, 1, dice);
  if (!hurts) return { result: "affected" };
  if (!dice.happens(resistance)) return { result: "affected", damage };
  return { result: "resisted", damage: damage.halvedDown() };
}

export function blast(element: Element, zap: Zap, rules: ZapRules, resisted: boolean): Impact {
  const halved = (): Amount => d(12, 6).map(`blastHalf${rules.halveBlast(1)}`, rules.halveBlast);
  const damage = (resisted ? halved() : d(12, 6)).times(isWeakTo(element, zap) ? 2 : 1);
  return { result: resisted ? "resisted" : "affected", damage };
}

export const barrageBlast = (caster: Caster, rules: ZapRules): number =>
  Math.max(rules.leastDamage, levelDice(caster) + rules.bonus(caster));

/** spell.c spelleffects: 2 to 9 blasts, each resisted apart. The result is that of the first. */
export function barrage(element: Element, zap: Zap, rules: ZapRules, resistance: Chance, dice: Dice): Impact {
  const factor = isWeakTo(element, zap) ? 2 : 1;
  const size = barrageBlast(zap, rules);
  const [whole, half] = [factor * size, factor * rules.halveBlast(size)];
  const others = new Amount(`barrage(${whole},${half},${resistance})`, () => {
    const one = Odds.yesOrNo(resistance).map((resisted) => (resisted === "yes" ? half : whole));
    const sums = [one];
    while (sums.length < 8) sums.push(add(at(sums, sums.length - 1), one));
    return Odds.even(range(1, 8)).flatMap((count) => at(sums, count - 1));
  });
  return dice.happens(resistance)
    ? { result: "resisted", damage: others.plus(half) }
    : { result: "affected", damage: others.plus(whole) };
}
