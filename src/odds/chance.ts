import { range } from "../lists.ts";

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const PRECISION = 2n ** 200n;

export function gcd(a: bigint, b: bigint): bigint {
  while (b > SAFE) [a, b] = [b, a % b];
  if (b === 0n) return a;
  let [x, y] = [Number(b), Number(a % b)];
  while (y) {
    const rest = x % y;
    x = y;
    y = rest;
  }
  return BigInt(x);
}

export const lcm = (a: bigint, b: bigint): bigint => (a % b === 0n ? a : (a / gcd(a, b)) * b);

/** Divides as BigInt where needed: both sides of a 200d100 chance overflow a double. */
export function ratio(top: bigint, bottom: bigint): number {
  return bottom <= PRECISION ? Number(top) / Number(bottom) : Number((top * PRECISION) / bottom) / Number(PRECISION);
}

/** An exact probability. It is reduced only when printed. */
export class Chance {
  static readonly NEVER = new Chance(0n, 1n);
  static readonly ALWAYS = new Chance(1n, 1n);

  constructor(
    readonly ways: bigint,
    readonly outOf: bigint,
  ) {}

  static of(ways: number, outOf: number): Chance {
    return new Chance(BigInt(Math.max(0, Math.min(ways, outOf))), BigInt(outOf));
  }

  static when(holds: boolean): Chance {
    return holds ? Chance.ALWAYS : Chance.NEVER;
  }

  get possible(): boolean {
    return this.ways > 0n;
  }

  get certain(): boolean {
    return this.ways === this.outOf;
  }

  get opposite(): Chance {
    return new Chance(this.outOf - this.ways, this.outOf);
  }

  plus(other: Chance): Chance {
    const outOf = lcm(this.outOf, other.outOf);
    return new Chance(this.ways * (outOf / this.outOf) + other.ways * (outOf / other.outOf), outOf);
  }

  times(other: Chance): Chance {
    return new Chance(this.ways * other.ways, this.outOf * other.outOf);
  }

  /** That it comes every time in so many tries. */
  power(tries: number): Chance {
    return new Chance(this.ways ** BigInt(tries), this.outOf ** BigInt(tries));
  }

  /** That it comes at least once in so many tries. */
  within(tries: number): Chance {
    return this.opposite.power(tries).opposite;
  }

  reduced(): Chance {
    const divisor = gcd(this.outOf, this.ways);
    return new Chance(this.ways / divisor, this.outOf / divisor);
  }

  toNumber(): number {
    return ratio(this.ways, this.outOf);
  }

  toString(): string {
    const { ways, outOf } = this.reduced();
    return outOf === 1n ? String(ways) : `${ways}/${outOf}`;
  }
}

const SMALL_NUMBERS = range(2, 255);

function primesOf(numbers: readonly number[]): bigint[] {
  const primes = new Set<number>();
  for (let rest of new Set(numbers)) {
    for (let prime = 2; prime * prime <= rest; prime++) {
      for (; rest % prime === 0; rest /= prime) primes.add(prime);
    }
    if (rest > 1) primes.add(rest);
  }
  return [...primes].map(BigInt);
}

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

/** The highest power of a prime that divides `n`, up to `most`, itself a power. Squaring keeps the divisions few. */
function powerIn(n: bigint, prime: bigint, most: bigint): bigint {
  if (prime === 2n) return least(n & -n, most);
  if (n % prime !== 0n) return 1n;
  const squares: bigint[] = [];
  let [rest, power] = [n, 1n];
  const takes = (factor: bigint): boolean => {
    if (rest % factor !== 0n) return false;
    rest /= factor;
    power *= factor;
    return true;
  };
  for (let square = prime; power < most && takes(square); square *= square) squares.push(square);
  for (const square of squares.reverse()) if (power < most) takes(square);
  return least(power, most);
}

/**
 * Prints many weights over one total as reduced fractions. A long total is a product of few primes, and trying those
 * beats a run of Euclid's algorithm for each weight. `factors` is only a hint of where they are to be found.
 */
export function fractionsOver(total: bigint, factors: readonly number[] = SMALL_NUMBERS): (weight: bigint) => string {
  const powers = (total > SAFE ? primesOf(factors) : [])
    .map((prime) => ({ prime, most: powerIn(total, prime, total) }))
    .filter(({ most }) => most > 1n);
  const rough = powers.reduce((rest, { most }) => rest / most, total);
  // Maps hash a long BigInt by its lowest digit alone, so the keys are text.
  const bottoms = new Map<string, string>();
  const print = (weight: bigint): string => {
    const divisor = powers.reduce((found, { prime, most }) => found * powerIn(weight, prime, most), gcd(weight, rough));
    const key = divisor.toString(32);
    const bottom = bottoms.get(key) ?? (divisor === total ? "" : `/${total / divisor}`);
    bottoms.set(key, bottom);
    return `${weight / divisor}${bottom}`;
  };
  const printed = new Map<bigint, string>();
  return (weight) => {
    if (total > PRECISION) return print(weight);
    const text = printed.get(weight) ?? print(weight);
    printed.set(weight, text);
    return text;
  };
}
