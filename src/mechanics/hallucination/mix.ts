// One dip that makes or uses a potion of hallucination: potion.c dodip and mixtype.

import type { Beatitude } from "../../hero/gear.ts";
import type { Amount, Quantity } from "../../odds/amount.ts";
import type { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { type Message, say } from "../shared/message.ts";
import { POTION_MESSAGES as SAYS } from "./messages.ts";

const HEALING = ["healing", "extra healing", "full healing"] as const;
export const MIXERS = ["hallucination", "booze", "fruit juice", "gain level", "gain energy", ...HEALING] as const;
export type Mixer = (typeof MIXERS)[number];

export interface Dip {
  readonly dip: Mixer | "unicorn horn";
  readonly into: Mixer;
  readonly buc: Beatitude;
  /** The share of random potions that are water. */
  readonly water: Chance;
}

export interface MixRules {
  readonly blast: Amount;
  readonly healingCancels: boolean;
}

export type Mixture = "hallucination" | "water" | "sickness" | "random potion" | "evaporates" | "explosion";
export type MixOutcome = Outcome<{ readonly result: Mixture; readonly damage: Quantity }>;

const NO_RECIPE: readonly Mixture[] = [
  ...new Array<Mixture>(4).fill("evaporates"),
  ...(["sickness", "sickness", "water", "random potion"] as const),
];

export function brewsHallucination({ dip, into }: Pick<Dip, "dip" | "into">): boolean {
  const pair = [dip, into];
  return pair.includes("booze") && (pair.includes("gain level") || pair.includes("gain energy"));
}

function recipe(dipping: Dip, rules: MixRules): Mixture | undefined {
  if (brewsHallucination(dipping)) return "hallucination";
  const heals = HEALING.some((potion) => potion === dipping.dip || potion === dipping.into);
  return heals && rules.healingCancels ? "water" : undefined;
}

export function mix(dipping: Dip, rules: MixRules, dice: Dice): MixOutcome {
  const made = (result: Mixture, line: Message, damage: Quantity = 0): MixOutcome => ({
    says: [say(line, { appearance: "<color>" })],
    values: { result, damage },
  });
  if (dipping.dip === "unicorn horn") return made("water", SAYS.clears);
  if (dipping.buc === "cursed" || dice.chance(1, 10)) return made("explosion", SAYS.explode, rules.blast);
  const result = recipe(dipping, rules) ?? dice.among(NO_RECIPE);
  if (result === "evaporates") return made(result, SAYS.evaporates);
  const clear = result === "water" || (result === "random potion" && dice.happens(dipping.water));
  return made(result, clear ? SAYS.bubbles : SAYS.looks);
}
