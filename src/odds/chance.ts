const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const PRECISION = 2n ** 200n;

function gcd(a: bigint, b: bigint): bigint {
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

/**
 * Prints many weights over one total as reduced fractions. The total of a big pool is a product of small primes,
 * so trial division beats a run of Euclid's algorithm for each weight.
 */
export function fractionsOver(total: bigint): (weight: bigint) => string {
  const primes: bigint[] = [];
  let rough = total;
  for (let prime = 2n; total > PRECISION && prime < 256n; prime++) {
    if (rough % prime === 0n) primes.push(prime);
    while (rough % prime === 0n) rough /= prime;
  }
  const printed = new Map<bigint, string>();
  const print = (weight: bigint): string => {
    const divisor = gcd(weight, rough);
    let [top, bottom] = [weight / divisor, total / divisor];
    for (const prime of primes) {
      while (top % prime === 0n && bottom % prime === 0n) [top, bottom] = [top / prime, bottom / prime];
    }
    return bottom === 1n ? String(top) : `${top}/${bottom}`;
  };
  return (weight) => {
    // Maps hash a long BigInt by its lowest digit alone, so long weights are not worth remembering.
    if (total > PRECISION) return print(weight);
    const text = printed.get(weight) ?? print(weight);
    printed.set(weight, text);
    return text;
  };
}
