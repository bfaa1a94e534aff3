import { d, type Quantity, textOf } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice, Rule } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { hasTrait, type Monster } from "../../tables/rows.ts";
import type { Foe } from "../combat/foe.ts";
import { message, say } from "../shared/message.ts";
import { barrage, blast, burn, strike } from "./damage.ts";
import { isRay, wounds } from "./effects.ts";
import { boltHits, immunityOf, rayHits, resistChance } from "./rolls.ts";
import type { Impact, Result, Zap, ZapRules } from "./rules.ts";
import { type Wound, woundsOf } from "./wounds.ts";

export const SHUDDERS = message("{monster} shudders!", "Polymorph killed it by system shock.");

const shudders = (monster: Monster): string =>
  say(SHUDDERS, { monster: hasTrait(monster, "proper name") ? monster.name : `the ${monster.name}` });

type Values = {
  readonly result: Result;
  readonly killed: "yes" | "no";
  readonly damage?: Quantity;
  readonly sleep?: Quantity;
};

export interface Zapped extends Outcome<Values> {
  /** The damage, not yet told apart by whether it kills. */
  readonly dealt?: Quantity;
}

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

/** For a ray, once it has hit. */
function impactOf(zap: Zap, isImmune: boolean, rules: ZapRules, resistance: Chance, dice: Dice): Impact {
  const { effect, monster, source } = zap;
  if (isRay(effect) && rules.reflectors.includes(monster.name)) return { result: "reflected" };
  // Taming alone rolls for resistance before it looks at the monster.
  if (effect.kind === "taming" && dice.happens(resistance)) return { result: "resisted" };
  if (isImmune) {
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

/** The rule for a zap at these foes. What its damage does is worked out once, for all its forks and for like zaps. */
export function zapping(foes: Odds<Foe>, rules: ZapRules): (zap: Zap) => Rule<Zapped> {
  const known = new Map<string, Odds<Wound>>();
  const woundsBy = (damage: Quantity, hp: Quantity): Odds<Wound> => {
    const key = `${textOf(damage)},${textOf(hp)}`;
    const odds = known.get(key) ?? woundsOf(damage, hp);
    known.set(key, odds);
    return odds;
  };
  return (zap) => {
    const { effect, monster } = zap;
    const isImmune = immunityOf(zap) !== undefined;
    const hits = isRay(effect) ? rayHits(zap) : Chance.ALWAYS;
    return (dice) => {
      const failed = failure(zap, rules, dice);
      const foe = dice.pick(foes);
      const missed = failed ?? (dice.happens(hits) ? undefined : "missed");
      const impact: Impact = missed
        ? { result: missed }
        : impactOf(zap, isImmune, rules, resistChance(zap, foe.level), dice);
      const { result, damage: dealt, sleep = 0, slain = false } = impact;
      const wound = dealt ? dice.pick(woundsBy(dealt, foe.hp)) : undefined;
      const killed = yesNo(slain || Boolean(wound?.kills));
      const says = slain && effect.kind === "polymorph" ? [shudders(monster)] : [];
      if (wounds(effect)) return { says, dealt, values: { result, damage: wound?.damage ?? 0, killed } };
      return { says, values: effect.kind === "sleep" ? { result, killed, sleep } : { result, killed } };
    };
  };
}
