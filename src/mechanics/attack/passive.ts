// What touching the monster does to you: uhitm.c passive.
import { d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Attack, Monster } from "../../tables/rows.ts";
import { DEFENSES, type Fighter, type FighterStatus, isGloved } from "./fighter.ts";
import type { AttackRules, Backlash } from "./rules.ts";

export const UNHARMED: Backlash = { hurt: 0 };
const STONED: Backlash = { hurt: "fatal", effect: "stoned" };
const STUNNED: Backlash = { hurt: 0, effect: "stunned" };
const PARALYZED: Backlash = { hurt: 0, effect: "paralyzed" };

export const passiveOf = ({ attacks }: Monster): Attack | undefined => attacks.find(({ how }) => how === "passive");

/** Any one of these stops it. */
export function defensesAgainst({ effect }: Attack, { name }: Monster): FighterStatus[] {
  if (effect === "paralysis") return name === "floating eye" ? ["free-action", "reflection"] : ["free-action"];
  return effect === "magic missile" ? ["magic-resistance"] : DEFENSES.filter((word) => word === effect);
}

/** Its passive attack, unless the hero has a defense against it. */
export function unstoppedPassive(monster: Monster, { status }: Fighter): Attack | undefined {
  const attack = passiveOf(monster);
  return attack && !defensesAgainst(attack, monster).some((word) => status.has(word)) ? attack : undefined;
}

function burnOf({ dice = "0d0" }: Attack, level: number): Backlash {
  const [count, sides] = dice.split("d").map(Number);
  return sides ? { hurt: d(count || level + 1, sides) } : UNHARMED;
}

export interface Contact {
  /** A blow that did no harm counts as a miss. */
  readonly harmed: boolean;
  readonly lives: boolean;
  readonly level: number;
}

export function backlashOf(
  attack: Attack,
  contact: Contact,
  fighter: Fighter,
  rules: AttackRules,
  dice: Dice,
): Backlash {
  const { harmed, lives, level } = contact;
  const answers = (): boolean => lives && dice.chance(2, 3);
  switch (attack.effect) {
    case "acid":
      return harmed && dice.chance(1, 2) ? burnOf(attack, level) : UNHARMED;
    case "magic missile":
      return burnOf(attack, level);
    case "petrification":
      return harmed && !fighter.main.weapon && !isGloved(fighter) ? STONED : UNHARMED;
    case "fire":
    case "cold":
    case "shock":
      return answers() ? burnOf(attack, level) : UNHARMED;
    case "stun":
      return answers() ? STUNNED : UNHARMED;
    case "paralysis":
      return answers() ? PARALYZED : UNHARMED;
    default: {
      const own = rules.ownPassives?.[attack.effect];
      return own && answers() ? dice.pick(own) : UNHARMED;
    }
  }
}

/** The others are stopped by its death. */
export const outlivesIt = ({ effect }: Attack): boolean => ["acid", "magic missile", "petrification"].includes(effect);
