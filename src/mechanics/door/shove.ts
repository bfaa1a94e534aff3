// Opening a door by might: lock.c doopen, and dokick.c dokick (in 5.0.0, kick_door).

import { totalLuck } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { evenStrength } from "../../hero/strength.ts";
import { present } from "../../lists.ts";
import { persist } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import { explore, type Rule } from "../../odds/dice.ts";
import { rnl } from "../random/random.ts";

import { DOOR_MESSAGES, type DoorRules, openOrShut, type Result, type Tried } from "./rules.ts";

export const KICK_STATUS = ["kicking-boots"] as const;

export interface Opener extends Pick<Hero, "strength" | "dexterity" | "constitution" | "luck" | "luckstone"> {
  readonly tries: number;
}

export interface Kicker extends Opener, Pick<Hero, "role"> {
  readonly status: ReadonlySet<(typeof KICK_STATUS)[number]>;
}

const mightOf = ({ strength, dexterity, constitution }: Opener): number =>
  Math.floor((evenStrength(strength) + dexterity + constitution) / 3);

const rollsUnder = (sides: number, might: number, hero: Opener, { random }: DoorRules): Chance =>
  rnl(sides, totalLuck(hero), random)
    .odds()
    .chance((roll) => roll < might);

export const openChance = (opener: Opener, rules: DoorRules): Chance => rollsUnder(20, mightOf(opener), opener, rules);

export function kickChance(kicker: Kicker, rules: DoorRules): Chance {
  if (kicker.status.has("kicking-boots")) return Chance.ALWAYS;
  const isMartial = kicker.role.id === "monk" || kicker.role.id === "samurai";
  return rollsUnder(35, mightOf(kicker) + (isMartial ? kicker.dexterity : 0), kicker, rules);
}

export function open(opener: Opener, rules: DoorRules): Rule<Tried> {
  const gives = openChance(opener, rules);
  const once = openOrShut(gives);
  const ends = persist(once, "shut", opener.tries);
  return (dice) => {
    const [result, tries] = dice.pick(ends);
    const { resists, opens } = DOOR_MESSAGES;
    const says = present([(tries > 1 || result === "shut") && resists.text, result === "open" && opens.text]);
    return { says, values: { result, tries } };
  };
}

export function kick(kicker: Kicker, rules: DoorRules): Rule<Tried> {
  const gives = kickChance(kicker, rules);
  const once = explore((dice): Result => {
    if (!dice.happens(gives)) return "shut";
    return kicker.strength > 18 && dice.chance(1, 5) ? "shattered" : "open";
  });
  const thuds = rules.thuds.map(({ text }) => text);
  const ends = persist(once, "shut", kicker.tries);
  return (dice) => {
    const [result, tries] = dice.pick(ends);
    const says = present([
      (tries > 1 || result === "shut") && dice.wording(rules.thuds[0].text, thuds),
      result === "open" && DOOR_MESSAGES.crashes.text,
      result === "shattered" && DOOR_MESSAGES.shatters.text,
    ]);
    return { says, values: { result, tries } };
  };
}
