import { Amount, d } from "../odds/amount.ts";
import { Odds } from "../odds/odds.ts";

/** Dice as the tables write them: `1d8`, `1d8+2d6`, `1d3+9` or a bare `1`. */
export function tableDice(text: string): Amount {
  const terms = text.split(/(?=[+-])/).map((term) => {
    const [count = 0, sides] = term.split("d").map(Number);
    return sides === undefined ? count : count && sides ? d(count, sides) : 0;
  });
  return terms.reduce<Amount>((sum, term) => sum.plus(term), new Amount("0", () => Odds.certain(0)));
}
