// One wand, spell or scroll used on one monster: zap.c dozap, buzz and bhitm, and dog.c tamedog.
import { at, present } from "../../lists.ts";
import { Amount, d, oddsOf, type Quantity, textOf } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice, Rule } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import type { Foe } from "../combat/foe.ts";
import { message, say } from "../shared/message.ts";
import { barrage, blast, burn, strike } from "./damage.ts";
import { isRay, wounds } from "./effects.ts";
import { boltHits, immunityOf, rayHits, resistChance } from "./rolls.ts";
import type { Impact, Result, Zap, ZapRules } from "./rules.ts";

export const SHUDDERS = message("{monster} shudders!", "Polymorph killed it by system shock.");

export type Zapped = Outcome<{
  readonly result: Result;
  readonly killed: "yes" | "no";
  readonly damage?: Quantity;
  readonly sleep?: Quantity;
}>;

const LONGEST_SLEEP = 127;

function failure({ source, buc, charges }: Zap, rules: ZapRules, dice: Dice): Result | undefined {
  if (source === "scroll" && buc === "cursed") return "nothing";
  if (source !== "wand") return undefined;
  if (charges < 0 || (charges === 0 && dice.chance(120, 121))) return "nothing";
  return buc === "cursed" && dice.chance(1, rules.backfires) ? "exploded" : undefined;
}

export const isOnlyPacified = ({ traits }: Monster): boolean =>
  traits.some((trait) => ["human", "demon", "untameable"].includes(trait) || trait.startsWith("wants the "));

function polymorph({ monster }: Zap, rules: ZapRules, dice: Dice): Impact {
  if (!rules.shiftsShape(monster) && dice.chance(1, 25)) return { result: "affected", slain: true };
  return { result: rules.keepsForm(monster) ? "immune" : "affected" };
}

function impactOf(zap: Zap, rules: ZapRules, resistance: Chance, dice: Dice): Impact {
  const { effect, monster, source } = zap;
  if (isRay(effect)) {
    if (!dice.happens(rayHits(zap))) return { result: "missed" };
    if (rules.reflectors.includes(monster.name)) return { result: "reflected" };
  }
  // Taming alone rolls for resistance before it looks at the monster.
  if (effect.kind === "taming" && dice.happens(resistance)) return { result: "resisted" };
  if (immunityOf(zap)) {
    const damage = source === "spell" && effect.kind === "ray" ? rules.despiteImmunity(effect.element, zap) : 0;
    return { result: "immune", damage: damage && dice.happens(resistance) ? Math.floor(damage / 2) : damage };
  }
  const unlessResisted = (impact: () => Impact): Impact =>
    dice.happens(resistance) ? { result: "resisted" } : impact();
  switch (effect.kind) {
    case "ray":
      return burn(effect.element, zap, rules, resistance, dice);
    case "blast":
      return blast(effect.element, zap, rules, dice.happens(resistance));
    case "barrage":
      return barrage(effect.element, zap, rules, resistance, dice);
    case "bolt":
      if (!dice.happens(boltHits(zap))) return { result: "missed" };
      return strike(d(2, 12), zap, rules, dice.happens(resistance));
    case "turning":
      return strike(d(1, 8), zap, rules, dice.happens(resistance));
    case "sleep":
      return unlessResisted(() => ({
        result: "affected",
        sleep: d(source === "spell" ? rules.spellDice(zap) : 6, 25).atMost(LONGEST_SLEEP),
      }));
    case "death":
      return { result: "affected", slain: true };
    case "teleport":
      return { result: rules.teleportsBack(monster) && dice.chance(12, 13) ? "returns" : "affected" };
    case "taming":
      return { result: isOnlyPacified(monster) ? "pacified" : "affected" };
    case "polymorph":
      return unlessResisted(() => polymorph(zap, rules, dice));
    case "cancellation":
      return unlessResisted(() => ({ result: "affected", slain: monster.name === "clay golem" }));
    default:
      return unlessResisted(() => ({ result: "affected" }));
  }
}

interface Wound {
  readonly kills: boolean;
  readonly damage: Amount;
}

/** Whether the damage kills, and how much it is given that, so that a roll never contradicts itself. */
function woundsOf(damage: Quantity, hp: Quantity): Odds<Wound> {
  const [dealt, life] = [oddsOf(damage), oddsOf(hp)];
  let [next, atMost] = [0, 0n];
  const fatal = dealt.values.map((n) => {
    while (next < life.values.length && at(life.values, next) <= n) atMost += at(life.weights, next++);
    return atMost;
  });
  return Odds.weighted(
    [true, false].map((kills) => {
      const weights = fatal.map((ways, i) => at(dealt.weights, i) * (kills ? ways : life.total - ways));
      const given = (): Odds<number> => Odds.weighted(dealt.values.map((n, i) => [n, at(weights, i)]));
      const text = `${kills ? "kills" : "spares"}(${textOf(damage)},${textOf(hp)})`;
      return [{ kills, damage: new Amount(text, given) }, weights.reduce((sum, ways) => sum + ways)] as const;
    }),
  );
}

export function zapping(zap: Zap, foes: Odds<Foe>, rules: ZapRules): Rule<Zapped> {
  const { effect, monster } = zap;
  return (dice) => {
    const failed = failure(zap, rules, dice);
    const foe = dice.pick(foes);
    const impact = failed ? { result: failed } : impactOf(zap, rules, resistChance(zap, foe.level), dice);
    const { result, damage, sleep = 0, slain = false }: Impact = impact;
    const wound = damage ? dice.pick(woundsOf(damage, foe.hp)) : undefined;
    const name = hasTrait(monster, "proper name") ? monster.name : `the ${monster.name}`;
    return {
      says: present([slain && effect.kind === "polymorph" && say(SHUDDERS, { monster: name })]),
      values: {
        result,
        ...(wounds(effect) && { damage: wound?.damage ?? 0 }),
        killed: yesNo(slain || Boolean(wound?.kills)),
        ...(effect.kind === "sleep" && { sleep }),
      },
    };
  };
}
