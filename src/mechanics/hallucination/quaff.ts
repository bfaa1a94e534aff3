// Drinking a potion of hallucination: potion.c dopotion, peffects and make_hallucinated.

import type { Beatitude } from "../../hero/gear.ts";
import { present } from "../../lists.ts";
import { type Amount, between, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { say } from "../shared/message.ts";
import { POTION_MESSAGES as SAYS } from "./messages.ts";

export const QUAFF_STATUS = ["blind", "hallucinating", "resistant", "diluted"] as const;
type Status = ReadonlySet<(typeof QUAFF_STATUS)[number]>;

export interface QuaffRules {
  /** Otherwise resistance only hides a timer that still grows. */
  readonly resistanceBlocks: boolean;
  readonly enlightens: boolean;
  readonly dilutionShortens: boolean;
  readonly cursedHarmsMind: boolean;
  readonly identifies: (status: Status) => boolean;
}

export type QuaffOutcome = Outcome<{
  readonly turns: Quantity;
  readonly hallucinating: "yes" | "no";
  readonly enlightened: "yes" | "no";
  readonly identified: "yes" | "no";
  readonly sanity?: number;
  readonly insight?: number;
}>;

export const showsItself = (status: Status): boolean => !status.has("hallucinating") && !status.has("resistant");

export function duration(buc: Beatitude, shortened: boolean): Amount {
  const least = { blessed: 300, uncursed: 600, cursed: 900 }[buc];
  return between(least, least + (shortened ? 99 : 199));
}

/** A blessed potion has a try at 1 in 3 before the 1 in 6 that an uncursed one has. */
export function enlightenmentChance(buc: Beatitude): Chance {
  if (buc === "cursed") return Chance.NEVER;
  return buc === "blessed" ? Chance.of(2, 3).times(Chance.of(5, 6)).opposite : Chance.of(1, 6);
}

export function quaff(buc: Beatitude, status: Status, rules: QuaffRules, dice: Dice): QuaffOutcome {
  const resistant = status.has("resistant");
  const enlightened = rules.enlightens && !resistant && dice.happens(enlightenmentChance(buc));
  const harm = buc === "cursed" ? -1 : 0;
  const says = present([
    showsItself(status) && (status.has("blind") ? SAYS.feelsCosmic : SAYS.looksCosmic),
    ...(enlightened ? [SAYS.perceive, SAYS.renormalizes] : []),
    !showsItself(status) && (resistant ? SAYS.peculiar : SAYS.normal),
  ]);
  return {
    says: says.map((line) => say(line)),
    values: {
      turns: resistant && rules.resistanceBlocks ? 0 : duration(buc, rules.dilutionShortens && status.has("diluted")),
      hallucinating: yesNo(!resistant),
      enlightened: yesNo(enlightened),
      identified: yesNo(rules.identifies(status)),
      ...(rules.cursedHarmsMind && { sanity: harm, insight: harm }),
    },
  };
}
