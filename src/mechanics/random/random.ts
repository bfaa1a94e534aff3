// The games' own random functions, from rnd.c.
import { clamp, range } from "../../lists.ts";
import { Amount } from "../../odds/amount.ts";
import { highest } from "../../odds/arithmetic.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { Tail } from "../../odds/tail.ts";

/** How Luck bends rnl: `by` is taken off the roll, except one time in `skippedOneIn`. */
export interface LuckBend {
  readonly by: number;
  readonly skippedOneIn: number;
}

/** How rne grows, alone and inside rnz. */
export interface Growth {
  readonly cap: (level: number) => number;
  readonly chance: (x: number) => readonly [ways: number, outOf: number];
}

export interface RandomRules {
  readonly growth: Growth;
  readonly luckBend: (sides: number, luck: number) => LuckBend;
  readonly rne: (x: number, level: number) => Amount;
  readonly rnz: (x: number, level: number) => Tail;
}

export const truncatedBend = (sides: number, luck: number): LuckBend => ({
  by: sides <= 15 && luck >= -5 ? Math.trunc(luck / 3) : luck,
  skippedOneIn: 50 - luck,
});

export function roundedBend(sides: number, luck: number): LuckBend {
  const by = sides <= 15 ? Math.round(luck / 3) : luck;
  return { by, skippedOneIn: 37 + Math.abs(by) };
}

export function rnl(sides: number, luck: number, rules: RandomRules): Amount {
  const { by, skippedOneIn } = rules.luckBend(sides, luck);
  return new Amount(`rnl(${sides},${by},${skippedOneIn})`, () =>
    Odds.weighted(
      range(0, sides - 1).flatMap((face) => [
        [face, 1],
        [clamp(face - by, 0, sides - 1), skippedOneIn - 1],
      ]),
    ),
  );
}

/** The chance that rnl rolls below `bound`. */
export function rnlBelow(bound: number, sides: number, luck: number, rules: RandomRules): Chance {
  if (bound <= 0 || bound >= sides) return Chance.when(bound > 0);
  const { by, skippedOneIn } = rules.luckBend(sides, luck);
  return Chance.of(bound + (skippedOneIn - 1) * clamp(bound + by, 0, sides), sides * skippedOneIn);
}

export const rneCap = (level: number): number => Math.max(5, Math.floor(level / 3));

export const ONE_IN_X: Growth = { cap: rneCap, chance: (x) => [1, x] };

/** Starts at 1 and may grow by 1 again and again, up to a cap. */
export function rne(x: number, level: number, growth = ONE_IN_X): Amount {
  const cap = growth.cap(level);
  const [grows, outOf] = growth.chance(x);
  const stops = (n: number): bigint => (n === cap ? 1n : BigInt(outOf - grows) * BigInt(outOf) ** BigInt(cap - 1 - n));
  return new Amount(`rne(${grows}/${outOf},${cap})`, () =>
    Odds.weighted(range(1, cap).map((n) => [n, BigInt(grows) ** BigInt(n - 1) * stops(n)])),
  );
}

/** Weights stay below 2^53, so doubles count them exactly. */
function rnzOdds(x: number, stretch: Odds<number>): Odds<number> {
  const counts = new Float64Array(x * 2 * highest(stretch) + 1);
  const count = (value: number, weight: number): void => {
    counts[value] = (counts[value] ?? 0) + weight;
  };
  stretch.values.forEach((times, i) => {
    const weight = Number(stretch.weights[i]);
    for (let factor = 1000 * times; factor < 2000 * times; factor += times) {
      count(Math.floor((x * factor) / 1000), weight);
      count(Math.floor((x * 1000) / factor), weight);
    }
  });
  const values: number[] = [];
  const weights: bigint[] = [];
  const shared = new Map<number, bigint>();
  for (let value = 0; value < counts.length; value++) {
    const weight = counts[value];
    if (!weight) continue;
    values.push(value);
    // Few weights are distinct, and sharing them saves most of the memory.
    if (!shared.has(weight)) shared.set(weight, BigInt(weight));
    weights.push(shared.get(weight) ?? 0n);
  }
  return new Odds(values, weights, 2000n * stretch.total);
}

/** Of the thousandths from 1000 to 1999, how many keep x within a limit when multiplying, plus how many when dividing. */
function factorsWithin(limit: number, x: number, times: number): number {
  if (limit < 0) return 0;
  const firstTooHigh = Math.ceil((1000 * (limit + 1)) / (x * times));
  const lastTooLow = Math.floor((1000 * x) / ((limit + 1) * times));
  return clamp(firstTooHigh - 1000, 0, 1000) + clamp(1999 - lastTooLow, 0, 1000);
}

/** x times or over a long-tailed factor: 1 to 1.999, times rne(4). */
export function rnz(x: number, level: number, growth = ONE_IN_X): Tail {
  const cap = growth.cap(level);
  const [grows, outOf] = growth.chance(4);
  const listed = new Amount(`rnz(${x},${grows}/${outOf},${cap})`, () => rnzOdds(x, rne(4, level, growth).odds()));
  const stretches = outOf ** (cap - 1);
  return Tail.counted(listed, Math.floor((1000 * x) / (1999 * cap)), Math.floor((1999 * x * cap) / 1000), (limit) => {
    let ways = 0;
    for (let times = 1, reaching = stretches; times <= cap; times++) {
      const onward = times < cap ? (reaching / outOf) * grows : 0;
      ways += (reaching - onward) * factorsWithin(limit, x, times);
      reaching = onward;
    }
    return ways;
  });
}

export const growingBy = (growth: Growth): Omit<RandomRules, "luckBend"> => ({
  growth,
  rne: (x, level) => rne(x, level, growth),
  rnz: (x, level) => rnz(x, level, growth),
});
