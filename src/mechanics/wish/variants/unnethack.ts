// objnam.c readobjnam.
import { range } from "../../../lists.ts";
import { Amount, d } from "../../../odds/amount.ts";
import { Chance } from "../../../odds/chance.ts";
import { explore } from "../../../odds/dice.ts";
import { Odds } from "../../../odds/odds.ts";
import { type RandomRules, rnl } from "../../random/random.ts";
import type { Wish, WishRules } from "../rules.ts";

type Bounds = Odds<readonly [least: number, most: number]>;

const ammunition = (): Bounds =>
  Odds.even(range(15, 25).flatMap((least) => range(0, 79).map((more) => [least, least + more] as const)));

const others = (floor: number): Bounds =>
  explore((dice) => [1, Math.max(floor, dice.chance(1, 100) ? 10 : dice.pick(d(4, 3).odds()) - 3)] as const);

/** Whoever asks for more than the most gets the most if lucky, and otherwise the least. */
function boundedCount({ item, count, luck, lists }: Wish, random: RandomRules): Amount {
  const sure = lists.sureUpTo20.includes(item.name) ? 20 : lists.sureUpTo7.includes(item.name) ? 7 : 1;
  return new Amount(`wished(${count},${sure},${luck})`, () => {
    const { ways, outOf } = rnl(4, luck, random)
      .odds()
      .chance((roll) => roll === 0);
    const { values, weights } = sure === 20 ? ammunition() : others(sure);
    return Odds.weighted(
      values.flatMap(([least, most], i): [number, bigint][] => {
        const weight = weights[i] ?? 0n;
        return count <= most
          ? [[count, weight * outOf]]
          : [
              [most, weight * ways],
              [least, weight * (outOf - ways)],
            ];
      }),
    );
  });
}

export const unnethack = {
  artifactOdds: { chance: () => Chance.of(1, 1) },
  count: (wish, _dice, random) => (wish.count === 1 ? 1 : boundedCount(wish, random)),
  assumes: ({ item, artifact }) =>
    item.magical || artifact ? "you wish with a wand, as no other wish gives magical items" : undefined,
} satisfies Partial<WishRules>;
