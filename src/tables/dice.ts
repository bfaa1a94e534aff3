import { Amount, d } from "../odds/amount.ts";
import { Odds } from "../odds/odds.ts";

/** Dice as the tables write them: `1d8`, `1d8+2d6`, `1d3+9` or a bare `1`, which has no sides. */
const termsOf = (text: string): number[][] => text.split(/(?=[+-])/).map((term) => term.split("d").map(Number));

export function tableDice(text: string): Amount {
  const terms = termsOf(text).map(([count = 0, sides]) =>
    sides === undefined ? count : count && sides ? d(count, sides) : 0,
  );
  return terms.reduce<Amount>((sum, term) => sum.plus(term), new Amount("0", () => Odds.certain(0)));
}

export const tableMean = (text: string): number =>
  termsOf(text).reduce((sum, [count = 0, sides = 1]) => sum + (sides && (count * (sides + 1)) / 2), 0);
