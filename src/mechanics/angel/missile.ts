// An Angel's magic missile in melee: mcastu.c castmu.

import type { Hero } from "../../hero/hero.ts";
import { d } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { say } from "../shared/message.ts";
import { type Wound, wound } from "../shared/wound.ts";
import { ANGEL_MESSAGES as SAYS } from "./messages.ts";
import type { MissileRules } from "./rules.ts";

export const MISSILE_STATUS = ["magic-resistance", "half-spell", "reflection", "angel-confused"] as const;

export interface Cast extends Partial<Pick<Hero, "hp">> {
  /** The Angel's. */
  readonly level: number;
  readonly status: ReadonlySet<(typeof MISSILE_STATUS)[number]>;
}

export type MissileOutcome = Outcome<Wound & { readonly result: "fizzle" | "hit" | "resisted" }>;

export const fizzleByLevel = (level: number, confused: boolean): Chance => Chance.of(confused ? 10 : 2, level);

/** SLASH'EM casts as a hero does: 9 points surer for every two levels. */
export const fizzleBySkill = (level: number, confused: boolean): Chance =>
  confused ? Chance.ALWAYS : Chance.of(75 - 9 * Math.floor(level / 2), 100);

export const allBounce: MissileRules["resisted"] = () => ({ through: 0, shows: SAYS.bounce });

export const halfBounce: MissileRules["resisted"] = (damage) => ({
  through: damage.halvedUp(),
  shows: SAYS.someBounce,
});

export const missileDice = (level: number, rules: MissileRules): number => Math.floor(level / 2) + rules.extraDice;

export function missile({ level, status, hp }: Cast, rules: MissileRules, dice: Dice): MissileOutcome {
  if (dice.happens(rules.fizzle(level, status.has("angel-confused")))) {
    return { says: [say(SAYS.fizzles, { monster: "the Angel" })], values: { result: "fizzle", ...wound(0, hp, dice) } };
  }
  const full = d(missileDice(level, rules), 6);
  const damage = rules.halfSpellHelps && status.has("half-spell") ? full.halvedUp() : full;
  if (status.has("magic-resistance")) {
    const { through, shows } = rules.resisted(damage);
    return { says: [say(SAYS.missiles), say(shows)], values: { result: "resisted", ...wound(through, hp, dice) } };
  }
  return { says: [say(SAYS.missiles)], values: { result: "hit", ...wound(damage, hp, dice) } };
}
