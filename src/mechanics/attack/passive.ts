// What touching the monster does to you: uhitm.c passive.
import { d, type Quantity } from "../../odds/amount.ts";
import { Odds } from "../../odds/odds.ts";
import type { Attack, Monster } from "../../tables/rows.ts";
import { DEFENSES, type Fighter, type FighterStatus, isGloved } from "./fighter.ts";
import type { AttackRules, Backlash } from "./rules.ts";
import { mixture } from "./wound.ts";

export const UNHARMED: Backlash = { hurt: 0 };
const NEVER = Odds.certain(UNHARMED);

export const passiveOf = ({ attacks }: Monster): Attack | undefined => attacks.find(({ how }) => how === "passive");

/** Any one of these stops it. */
export function defensesAgainst({ effect }: Attack, { name }: Monster): FighterStatus[] {
  if (effect === "paralysis") return name === "floating eye" ? ["free-action", "reflection"] : ["free-action"];
  return effect === "magic missile" ? ["magic-resistance"] : DEFENSES.filter((word) => word === effect);
}

function diceOf({ dice = "0d0" }: Attack, level: number): Quantity {
  const [count, sides] = dice.split("d").map(Number);
  return sides ? d(count || level + 1, sides) : 0;
}

const atTimes = (ways: number, outOf: number, backlash: Odds<Backlash>): Odds<Backlash> =>
  mixture([
    [backlash, ways],
    [NEVER, outOf - ways],
  ]);

export interface Contact {
  /** A blow that did no harm counts as a miss. */
  readonly harmed: boolean;
  readonly lives: boolean;
  readonly level: number;
}

export function backlashOf(monster: Monster, contact: Contact, fighter: Fighter, rules: AttackRules): Odds<Backlash> {
  const attack = passiveOf(monster);
  if (!attack || defensesAgainst(attack, monster).some((word) => fighter.status.has(word))) return NEVER;
  const { harmed, lives, level } = contact;
  const burn = Odds.certain<Backlash>({ hurt: diceOf(attack, level) });
  const ifAlive = (backlash?: Odds<Backlash>): Odds<Backlash> => (lives && backlash ? atTimes(2, 3, backlash) : NEVER);
  switch (attack.effect) {
    case "acid":
      return harmed ? atTimes(1, 2, burn) : NEVER;
    case "magic missile":
      return burn;
    case "petrification":
      return harmed && !fighter.main.weapon && !isGloved(fighter)
        ? Odds.certain({ hurt: "fatal", effect: "stoned" })
        : NEVER;
    case "fire":
    case "cold":
    case "shock":
      return ifAlive(burn);
    case "stun":
      return ifAlive(Odds.certain({ hurt: 0, effect: "stunned" }));
    case "paralysis":
      return ifAlive(Odds.certain({ hurt: 0, effect: "paralyzed" }));
    default:
      return ifAlive(rules.ownPassives?.[attack.effect]);
  }
}

/** The others are stopped by its death. */
export const outlivesIt = ({ effect }: Attack): boolean => ["acid", "magic missile", "petrification"].includes(effect);
