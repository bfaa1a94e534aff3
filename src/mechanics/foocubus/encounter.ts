// One encounter with a foocubus, once undressed: mhitu.c doseduce.

import type { Hero } from "../../hero/hero.ts";
import { oncePer, present } from "../../lists.ts";
import { type Amount, between, d, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { type Message, say } from "../shared/message.ts";
import { EFFECT_MESSAGES, OTHER_MESSAGES } from "./messages.ts";

export const LOVER_STATUS = ["peaceful", "drain", "half-physical"] as const;
export const NO_FEE_CHARISMA = 20;

const GOOD = ["level gain", "constitution gain", "wisdom gain", "energy gain", "healing"] as const;
const BAD = ["level loss", "constitution loss", "wisdom loss", "energy loss", "exhaustion"] as const;

export type Effect = (typeof GOOD | typeof BAD)[number] | "resisted";

export const isGood = (effect: Effect): boolean => GOOD.some((good) => good === effect);

export interface FoocubusRules {
  /** Charisma and Intelligence together count for no more than this. */
  readonly bestSum: number;
  /** Those parts of the hero whose drain resistance counts. */
  readonly resistsWith: (hero: Partial<Hero>) => Partial<Hero>;
}

export interface Lover extends Pick<Hero, "charisma" | "int"> {
  readonly gold: number;
  readonly status: ReadonlySet<(typeof LOVER_STATUS)[number]>;
}

export type Encounter = Outcome<{
  readonly result: "good" | "bad";
  readonly outcome: Effect;
  readonly damage: Quantity;
  readonly paid: Quantity;
  readonly headache: "yes" | "no";
}>;

export const undressed = (hero: Partial<Hero>): Partial<Hero> => ({
  ...hero,
  wearing: hero.wearing?.filter(({ item }) => item.class !== "armor"),
});

export const goodChance = (sum: number, { bestSum }: FoocubusRules): Chance =>
  Chance.of(Math.min(sum, bestSum) + 1, 35);

export const chargeChance = ({ charisma }: Lover): Chance => Chance.of(charisma, NO_FEE_CHARISMA).opposite;

export const feeSides = ({ gold }: Lover): number => gold + 10;

export const feeAt = (roll: number, { gold, status }: Lover): number =>
  Math.min(gold, Math.floor((500 + roll) / (status.has("peaceful") ? 5 : 1)));

function fee(lover: Lover): Quantity {
  const least = feeAt(1, lover);
  if (least === lover.gold) return least;
  return d(1, feeSides(lover)).map(`fee ${lover.status.has("peaceful")}`, (roll) => feeAt(roll, lover));
}

export const exhaustion = ({ status }: Lover): Amount =>
  status.has("half-physical") ? between(6, 15).halvedUp() : between(6, 15);

const spoken = oncePer((line: Message): string => say(line, { monster: "the succubus", any: "her" }));

export function encounter(lover: Lover, rules: FoocubusRules, dice: Dice): Encounter {
  const result = dice.happens(goodChance(lover.charisma + lover.int, rules)) ? "good" : "bad";
  const drawn = dice.among<Effect>(result === "good" ? GOOD : BAD);
  const outcome = drawn === "level loss" && lover.status.has("drain") ? "resisted" : drawn;
  const charged = dice.happens(chargeChance(lover));
  const bill = charged ? !lover.gold && OTHER_MESSAGES.free : OTHER_MESSAGES.refused;
  return {
    says: present([OTHER_MESSAGES[result], EFFECT_MESSAGES[outcome], bill]).map(spoken),
    values: {
      result,
      outcome,
      damage: outcome === "exhaustion" ? exhaustion(lover) : 0,
      paid: charged ? fee(lover) : 0,
      headache: yesNo(dice.chance(1, 25)),
    },
  };
}
