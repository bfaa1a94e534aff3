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

export type Mixture = "hallucination" | "water" | "sickness" | "random potion" | "evaporates" | "explosion" | "coating";

type Recipe = (pair: Pick<Dip, "dip" | "into">) => Mixture | undefined;

export interface MixRules {
  readonly explodesOneIn: number;
  readonly blast: Amount;
  readonly recipes: readonly Recipe[];
  /** What a unicorn horn makes of a potion of hallucination. */
  readonly horn: { readonly result: Mixture; readonly shows: Message };
  /** For two potions: what no option can change. Finishes "Assuming ...". */
  readonly assumes?: string;
  /** Why the odds for two potions cannot be known, if so. */
  readonly unknowable?: string;
}

export type MixOutcome = Outcome<{ readonly result: Mixture; readonly damage: Quantity }>;

const NO_RECIPE: readonly Mixture[] = [
  ...new Array<Mixture>(4).fill("evaporates"),
  ...(["sickness", "sickness", "water", "random potion"] as const),
];

export function brewsHallucination({ dip, into }: Pick<Dip, "dip" | "into">): boolean {
  const pair = [dip, into];
  return pair.includes("booze") && (pair.includes("gain level") || pair.includes("gain energy"));
}

export const boozeRecipe: Recipe = (pair) => (brewsHallucination(pair) ? "hallucination" : undefined);

export const healingRecipe: Recipe = ({ dip, into }) =>
  HEALING.some((potion) => potion === dip || potion === into) ? "water" : undefined;

export function mix(dipping: Dip, rules: MixRules, dice: Dice): MixOutcome {
  const made = (result: Mixture, line: Message, damage: Quantity = 0): MixOutcome => ({
    says: [say(line, { appearance: "<color>", item: "the unicorn horn" })],
    values: { result, damage },
  });
  if (dipping.dip === "unicorn horn") return made(rules.horn.result, rules.horn.shows);
  if (dipping.buc === "cursed" || dice.chance(1, rules.explodesOneIn))
    return made("explosion", SAYS.explode, rules.blast);
  const result = rules.recipes.map((recipe) => recipe(dipping)).find(Boolean) ?? dice.among(NO_RECIPE);
  if (result === "evaporates") return made(result, SAYS.evaporates);
  const clear = result === "water" || (result === "random potion" && dice.happens(dipping.water));
  return made(result, clear ? SAYS.bubbles : SAYS.looks);
}
