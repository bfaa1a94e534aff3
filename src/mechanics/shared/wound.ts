import { Amount } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { yesNo } from "../../odds/outcome.ts";
import { chanceAtLeast } from "../../odds/spread.ts";

/** Forks on whether an amount reaches a threshold, and keeps the amount consistent with the answer. */
export function reaches(amount: Amount, threshold: number, dice: Dice): [reached: boolean, amount: Amount] {
  const reached = dice.happens(chanceAtLeast(amount.odds(), threshold));
  const text = `(${amount.text})${reached ? ">=" : "<"}${threshold}`;
  return [reached, new Amount(text, () => amount.odds().where((n) => n >= threshold === reached))];
}

export type Wound = { readonly damage: number | Amount; readonly dies?: "yes" | "no" };

/** Damage to the hero. With hit points known, `dies` says whether it kills. */
export function wound(damage: Amount | 0, hp: number | undefined, dice: Dice): Wound {
  if (hp === undefined) return { damage };
  const [dies, taken] = damage ? reaches(damage, hp, dice) : [false, 0];
  return { damage: taken, dies: yesNo(dies) };
}
