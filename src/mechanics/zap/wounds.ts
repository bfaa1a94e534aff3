// Damage set against a monster's hit points.
import { at } from "../../lists.ts";
import { Amount, oddsOf, type Quantity, textOf } from "../../odds/amount.ts";
import { type Odds, Tally } from "../../odds/odds.ts";

export interface Wound {
  readonly kills: boolean;
  readonly damage: Amount;
}

/** For each damage in turn, its weight and that of the hit points that it takes in full. */
function eachBlow(
  dealt: Odds<number>,
  life: Odds<number>,
  visit: (n: number, weight: bigint, fatal: bigint) => void,
): void {
  let [next, fatal] = [0, 0n];
  dealt.values.forEach((n, i) => {
    while (next < life.values.length && at(life.values, next) <= n) fatal += at(life.weights, next++);
    visit(n, at(dealt.weights, i), fatal);
  });
}

/** Whether the damage kills, and how much it is given that, so that a roll never contradicts itself. */
export function woundsOf(damage: Quantity, hp: Quantity): Odds<Wound> {
  const [dealt, life] = [oddsOf(damage), oddsOf(hp)];
  const given = (kills: boolean): Wound => ({
    kills,
    damage: new Amount(`${kills ? "kills" : "spares"}(${textOf(damage)},${textOf(hp)})`, () => {
      const tally = new Tally<number>();
      eachBlow(dealt, life, (n, weight, fatal) => tally.add(n, weight * (kills ? fatal : life.total - fatal)));
      return tally.odds();
    }),
  });
  let killing = 0n;
  eachBlow(dealt, life, (_, weight, fatal) => {
    if (fatal) killing += weight * fatal;
  });
  const wounds = new Tally<Wound>();
  wounds.add(given(true), killing);
  wounds.add(given(false), dealt.total * life.total - killing);
  return wounds.odds();
}
