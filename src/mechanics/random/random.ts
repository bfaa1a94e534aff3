// The games' own random functions, from rnd.c.
import { clamp, range } from "../../lists.ts";
import { Amount } from "../../odds/amount.ts";
import { Odds } from "../../odds/odds.ts";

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
  readonly rnz: (x: number, level: number) => Amount;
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

/** x times or over a long-tailed factor. Weights stay below 2^53, so doubles count them exactly. */
export function rnz(x: number, level: number, growth = ONE_IN_X): Amount {
  const inner = rne(4, level, growth);
  return new Amount(`rnz(${x},${inner.text})`, () => {
    const stretch = inner.odds();
    const counts = new Float64Array(x * 2 * growth.cap(level) + 1);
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
  });
}

export const growingBy = (growth: Growth): Omit<RandomRules, "luckBend"> => ({
  growth,
  rne: (x, level) => rne(x, level, growth),
  rnz: (x, level) => rnz(x, level, growth),
});
