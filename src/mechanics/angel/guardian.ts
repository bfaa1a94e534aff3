// The guardian on the Astral Plane: do.c final_level, minion.c gain_guardian_angel.

import { Amount, between, d, oddsOf, type Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { say } from "../shared/message.ts";
import { ANGEL_MESSAGES as SAYS } from "./messages.ts";
import { type Encounter, type GuardianRules, REFLECTING } from "./rules.ts";

export const GUARDIAN_STATUS = ["conflict", "petless"] as const;
export const WORTHY_RECORD = 9;
export const GUARDIAN_LEVEL = between(15, 22);

export type GuardianOutcome = Outcome<{
  readonly guardian: "tame" | "peaceful" | "none";
  readonly hostiles: Quantity;
  readonly level: number | "none";
  readonly hp: Quantity | "none";
  readonly weapon: string;
  readonly enchantment: Quantity | "none";
  readonly reflection: "shield" | "amulet" | "none";
}>;

/** A guardian of another alignment cannot touch a lawful artifact. */
export const mindsAlignment: GuardianRules["wields"] = ({ artifact }, alignment) =>
  artifact === "none" || alignment === "lawful";

/** Below +4, the guardian's weapon gains 1 to 4. */
function sharpened(enchantment: Amount): Amount {
  return new Amount(`sharpened(${enchantment.text})`, () =>
    enchantment.odds().flatMap((plus) => oddsOf(plus < 4 ? d(1, 4).plus(plus) : plus)),
  );
}

const NOBODY = {
  guardian: "none",
  hostiles: 0,
  level: "none",
  hp: "none",
  weapon: "none",
  enchantment: "none",
  reflection: "none",
} as const;

/** Its level bears only on its HP, so fewer `levels` give the same odds for all else. */
export function guardian(
  hero: Encounter,
  status: ReadonlySet<(typeof GUARDIAN_STATUS)[number]>,
  rules: GuardianRules,
  dice: Dice,
  levels = GUARDIAN_LEVEL.odds(),
): GuardianOutcome {
  if (status.has("conflict"))
    return { says: [say(SAYS.conflict)], values: { ...NOBODY, hostiles: rules.hostilesForConflict } };
  const comes = status.has("petless") ? rules.petless : "tame";
  if (hero.record < WORTHY_RECORD || comes === "none") return { says: [], values: NOBODY };
  const gear = rules.gear(hero, rules, dice);
  const own = gear.artifact === "none" ? gear.weapon : gear.artifact;
  const wields = rules.wields(gear, hero.alignment);
  const level = dice.pick(levels);
  return {
    says: [say(SAYS.worthy), say(SAYS.appears)],
    values: {
      guardian: comes,
      hostiles: 0,
      level,
      hp: rules.hp(level),
      weapon: wields ? own : rules.spare,
      enchantment: wields ? sharpened(gear.enchantment) : d(1, 4),
      reflection: gear.shield === REFLECTING ? "shield" : "amulet",
    },
  };
}
