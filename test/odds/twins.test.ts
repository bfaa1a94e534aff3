// Each clever algorithm must equal a few lines of brute force, exactly.

import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../src/lists.ts";
import { GOAL, waitsOf } from "../../src/mechanics/altar/waits.ts";
import { brings, VISITORS } from "../../src/mechanics/excalibur/excalibur.ts";
import { dipping } from "../../src/mechanics/excalibur/games.ts";
import { Prospects, play, quantitiesOf } from "../../src/mechanics/excalibur/prospects.ts";
import { RANDOM } from "../../src/mechanics/random/games.ts";
import { rne, rneCap, rnl, rnlBelow, rnz } from "../../src/mechanics/random/random.ts";
import { d } from "../../src/odds/amount.ts";
import { add, combine, sorted } from "../../src/odds/arithmetic.ts";
import { repeat } from "../../src/odds/chain.ts";
import { Chance, fractionsOver } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { FEW_FACES, sumOf } from "../../src/odds/die.ts";
import { convolved } from "../../src/odds/fourier.ts";
import { lottery } from "../../src/odds/lottery.ts";
import { Odds } from "../../src/odds/odds.ts";
import { keepHighest, keepLowest, poolTotal } from "../../src/odds/pools.ts";
import { chanceAtMost, percentile } from "../../src/odds/spread.ts";
import { walk } from "../../src/odds/walk.ts";
import { sum } from "../support/statistics.ts";

const table = (odds) => Object.fromEntries(odds.entries().map(([value, chance]) => [value, String(chance)]));
const faces = (dice, count, sides) => range(1, count).map(() => dice.among(range(1, sides)));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 60 });

test("pools, and pools that keep some dice", () => {
  for (const count of range(1, 5)) {
    for (const sides of range(1, 5)) {
      const rolls = explore((dice) => faces(dice, count, sides).sort());
      expect(table(poolTotal(count, sides))).toEqual(table(rolls.map(sum)));
      for (const keep of range(1, count)) {
        expect(table(keepHighest(count, sides, keep))).toEqual(table(rolls.map((roll) => sum(roll.slice(-keep)))));
        expect(table(keepLowest(count, sides, keep))).toEqual(table(rolls.map((roll) => sum(roll.slice(0, keep)))));
      }
    }
  }
});

test("sums by long multiplication", () => {
  const entry = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.bigInt({ min: 1n, max: 2n ** 70n }));
  const numbers = fc.array(entry, { minLength: 1, size: "medium" }).map((entries) => sorted(Odds.weighted(entries)));
  check(numbers, numbers, (a, b) => {
    expect(table(add(a, b))).toEqual(table(explore((dice) => dice.pick(a) + dice.pick(b))));
  });
});

test("sums with one die, and sums of many uneven dice", () => {
  const entry = fc.tuple(fc.integer({ min: -60, max: 60 }), fc.bigInt({ min: 1n, max: 2n ** 70n }));
  const numbers = fc.array(entry, { minLength: 1, size: "medium" }).map((entries) => sorted(Odds.weighted(entries)));
  const plus = (a, b) => combine(a, b, (x, y) => x + y);
  check(numbers, fc.integer({ min: 1, max: 30 }), (odds, sides) => {
    const gapped = d(1, sides).map("gap", (n) => (n > 4 ? n + 3 : Math.max(n, 2)));
    for (const die of [d(1, sides).odds(), gapped.odds()]) {
      for (const found of [add(odds, die), add(die, odds)]) expect(table(found)).toEqual(table(plus(odds, die)));
    }
  });
  for (const faces of [FEW_FACES, FEW_FACES + 1]) {
    const die = Odds.weighted(range(1, faces).map((face) => [face + (face >> 4), 2 + (face % 5)]));
    expect(table(sumOf(die, 5))).toEqual(table(Array(5).fill(die).reduce(plus)));
  }
});

test("long waits added by the Fourier transform", () => {
  const decay = (length, rate) => new Float64Array(length).map((_, i) => (1 - rate) * rate ** i * (i % 3));
  const [early, late] = [decay(700, 0.99).fill(1e-40, 0, 50), decay(1500, 0.999).fill(0, 0, 210)];
  const waits = [decay(5, 0.5), decay(60, 0.9), decay(300, 0.98), decay(2000, 0.999)];
  for (const [a, b] of [early, late, new Float64Array(700)].flatMap((a) => waits.map((b) => [a, b]))) {
    convolved(a, b, 40).forEach((found, total) => {
      const plain = sum(range(0, total).map((i) => a[i] * (b[total - i] ?? 0)));
      expect(Math.abs(found - plain)).toBeLessThanOrEqual(total <= 40 ? plain * 1e-14 : 1e-16);
    });
  }
});

test("the lottery", () => {
  check(fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 1, maxLength: 6 }), (eighths) => {
    const everyone = eighths.map((_, i) => i);
    const drawn = explore((dice) => {
      const shortlist = everyone.filter((i) => dice.chance(eighths[i], 8));
      return dice.among(shortlist.length ? shortlist : everyone);
    });
    expect(table(lottery(eighths.map((n, i) => [i, Chance.of(n, 8)])))).toEqual(table(drawn));
  });
});

test.each([
  [1, 1],
  [350, 17],
  [1000, 30],
])("rnz(%i) at level %i", (x, level) => {
  const stretch = (dice) => {
    let n = 1;
    while (n < rneCap(level) && dice.chance(1, 4)) n++;
    return n;
  };
  const thousandths = Odds.even(range(1000, 1999));
  const played = explore((dice) => {
    const factor = dice.pick(thousandths) * stretch(dice);
    return Math.floor(dice.chance(1, 2) ? (x * factor) / 1000 : (x * 1000) / factor);
  });
  expect(table(rne(4, level).odds())).toEqual(table(explore(stretch)));
  expect(table(rnz(x, level).odds())).toEqual(table(played));
});

test("fractions reduced by trial division", () => {
  for (const odds of [d(60, 12).odds(), add(d(80, 6).odds(), d(3, 257).odds())]) {
    expect(odds.weights.map(fractionsOver(odds.total))).toEqual(odds.entries().map(([, chance]) => String(chance)));
  }
});

test("fractions reduced with hints of their primes, right or wrong", () => {
  const odds = add(add(rne(999_999_937, 30).odds(), rne(257 * 12, 30).odds()), d(4, 257).odds());
  const reduced = odds.entries().map(([, chance]) => String(chance));
  for (const hints of [[999_999_937, 257 * 12], [12, 49], []])
    expect(odds.weights.map(fractionsOver(odds.total, hints))).toEqual(reduced);
});

test("fractions whose weight has more of a prime than the total has", () => {
  const total = 2n ** 3n * 3n ** 2n * 7n ** 80n;
  const weights = [2n ** 9n * 3n ** 3n, 3n ** 40n * 7n ** 5n, total];
  expect(weights.map(fractionsOver(total))).toEqual(weights.map((ways) => String(new Chance(ways, total))));
});

test("a camp with long waits, offering by offering", () => {
  const wait = new Float64Array(900).fill(1 / 900);
  const [first, second] = [{ moves: [] }, { moves: [] }];
  const move = (to, chance, waits = Float64Array.of(1)) => ({ to, chance, wait: waits });
  // Most camps are short and a few very long, so the first guess at the length falls short.
  first.moves.push(move(first, 0.5), move(GOAL, 0.43), move(second, 0.07, wait));
  second.moves.push(move(second, 0.999), move(GOAL, 0.001));
  const arrivals = new Map([first, second, GOAL].map((stage) => [stage, new Float64Array(4000)]));
  arrivals.get(first)[3] = 1;
  for (const made of range(0, 3000)) {
    for (const [{ moves }, here] of arrivals) {
      for (const { to, chance, wait } of moves) {
        const there = arrivals.get(to);
        for (let i = 0; i < wait.length; i++) there[made + 1 + i] += here[made] * chance * wait[i];
      }
    }
  }
  const { chances, mean } = waitsOf(first, 3);
  expect(chances.length).toBeGreaterThan(3 * mean);
  expect([sum(chances.slice(0, -1)) < 0.9, sum(chances) >= 0.9]).toEqual([true, true]);
  expect(Math.max(...chances.map((chance, made) => Math.abs(chance - arrivals.get(GOAL)[made])))).toBeLessThan(1e-15);
});

test("percentiles, and chances too long for a double", () => {
  expect([5, 50, 51, 100].map((percent) => percentile(d(1, 20).odds(), percent))).toEqual([1, 10, 11, 20]);
  expect(
    d(200, 100)
      .odds()
      .chance((n) => n > 10_100)
      .toNumber(),
  ).toBeCloseTo(0.4995, 3);
});

test("a rule that never ends is stopped", () => {
  const retry = (dice) => (dice.chance(1, 2) ? retry(dice) : 1);
  expect(() => explore(retry)).toThrow(/without end/);
});

test.each(["3.6.7", "slashthem", "xnethack", "unnethack"])("tails that are never listed, in %s", (id) => {
  const { rnz } = RANDOM[id];
  const sum = rnz(7, 30).times(2).plus(3).plus(rnz(3, 1));
  const tails = [rnz(1, 1), rnz(35, 18), rnz(350, 30), rnz(30, 1).atLeast(41), sum];
  for (const tail of [...tails, ...[rnz(30, 1), sum].map((set) => set.plus(-20).atLeast(0).plus(d(2, 9)))]) {
    const listed = tail.odds();
    const limits = range(-2, listed.values.at(-1) + 2);
    expect(limits.map((n) => tail.chanceAtMost(n))).toEqual(limits.map((n) => chanceAtMost(listed, n)));
    for (const percent of [1, 5, 50, 90, 99, 100]) expect(tail.percentile(percent)).toBe(percentile(listed, percent));
  }
});

test.each(["3.4.3", "3.6.7"])("rnl below a bound, in %s", (id) => {
  for (const sides of [1, 2, 7, 15, 16, 40])
    for (const luck of range(-13, 13))
      for (const bound of [0, 1, 4, 10, 40]) {
        const listed = rnl(sides, luck, RANDOM[id]).odds();
        expect(String(rnlBelow(bound, sides, luck, RANDOM[id]))).toBe(String(listed.chance((n) => n < bound)));
      }
});

test("a walk, against counting its steps", () => {
  const moves = fc.array(fc.constantFrom(0, 1, 2, 3, "won", "lost"), { minLength: 1, maxLength: 7 });
  check(fc.tuple(fc.array(moves, { minLength: 4, maxLength: 4 }), fc.integer({ min: 1, max: 9 })), ([dice, most]) => {
    const step = (place) => Odds.even(dice[place]);
    const counted = repeat({ start: 0, step, keyOf: String, isOver: (place) => typeof place === "string" }, most);
    expect(table(walk(0, step, most))).toEqual(table(counted.map(([place]) => place)));
  });
});

test.each(dipping.games)("chains of fountain dips in $id", (game) => {
  const rules = dipping.rulesIn(game);
  const dipper = { level: 9, alignment: "neutral", role: { id: "knight" }, dips: 2, depth: 2, status: new Set() };
  const played = explore((dice) => play(dipper, rules, dice));
  const prospects = new Prospects(dipper, rules);
  const whole = (ending) => JSON.stringify(quantitiesOf(ending));
  expect(table(prospects.endings().map(whole))).toEqual(table(played.map(({ ending }) => whole(ending))));
  expect(table(prospects.lastDip(2).map(([, n]) => n))).toEqual(table(played.map(({ dips }) => dips.length)));
  for (const visitor of VISITORS) {
    const came = played.chance(({ dips }) => dips.some((made) => brings(made, visitor)));
    expect(String(prospects.visit(visitor))).toBe(String(came));
  }
});
