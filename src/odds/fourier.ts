// Adding two long waits in floating point, by the fast Fourier transform.

interface Signal {
  readonly real: Float64Array;
  readonly imaginary: Float64Array;
}

/** Below this many terms, plain multiplication is as quick. */
const SHORT = 48;

/** The first half of a turn, for the largest size so far. Smaller sizes stride through it. */
let turn: Signal = { real: new Float64Array(), imaginary: new Float64Array() };

function turnFor(size: number): Signal {
  if (2 * turn.real.length >= size) return turn;
  const angles = new Float64Array(size / 2).map((_, i) => (2 * Math.PI * i) / size);
  turn = { real: angles.map(Math.cos), imaginary: angles.map(Math.sin) };
  return turn;
}

/** In place. The length is a power of two. */
function transform({ real, imaginary }: Signal): void {
  const size = real.length;
  const { real: cosines, imaginary: sines } = turnFor(size);
  for (let i = 1, j = 0; i < size; i++) {
    let bit = size >> 1;
    for (; j & bit; bit >>= 1) j ^= bit;
    j ^= bit;
    if (i >= j) continue;
    const x = real[i] ?? 0;
    const y = imaginary[i] ?? 0;
    real[i] = real[j] ?? 0;
    imaginary[i] = imaginary[j] ?? 0;
    real[j] = x;
    imaginary[j] = y;
  }
  for (let half = 1; half < size; half *= 2) {
    const stride = cosines.length / half;
    for (let start = 0; start < size; start += 2 * half) {
      for (let i = start, j = start + half, angle = 0; i < start + half; i++, j++, angle += stride) {
        const cosine = cosines[angle] ?? 0;
        const sine = sines[angle] ?? 0;
        const x = (real[j] ?? 0) * cosine - (imaginary[j] ?? 0) * sine;
        const y = (real[j] ?? 0) * sine + (imaginary[j] ?? 0) * cosine;
        real[j] = (real[i] ?? 0) - x;
        imaginary[j] = (imaginary[i] ?? 0) - y;
        real[i] = (real[i] ?? 0) + x;
        imaginary[i] = (imaginary[i] ?? 0) + y;
      }
    }
  }
}

/** The square of a + bi has 2ab as its imaginary part, so one transform each way does for both. */
function byTransform(a: Float64Array, b: Float64Array): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(a.length + b.length));
  const signal = { real: new Float64Array(size), imaginary: new Float64Array(size) };
  const { real, imaginary } = signal;
  real.set(a);
  imaginary.set(b);
  transform(signal);
  for (let i = 0; i < size; i++) {
    const x = real[i] ?? 0;
    const y = imaginary[i] ?? 0;
    real[i] = x * x - y * y;
    imaginary[i] = 2 * x * y;
  }
  // A second transform undoes the first, but for the order and the scale.
  transform(signal);
  return a.map((_, i) => Math.max(0, imaginary[(size - i) % size] ?? 0) / (2 * size));
}

/**
 * The chances of the sum of two waits, as far as `a` runs. The transform leaves noise near 1e-16 in every term,
 * which would drown a tiny chance, so the terms up to `preciseTo` are multiplied out.
 */
export function convolved(a: Float64Array, b: Float64Array, preciseTo: number): Float64Array {
  const isLong = b.length > SHORT && a.length > preciseTo + 1;
  const sums = isLong ? byTransform(a, b.subarray(0, a.length)) : new Float64Array(a.length);
  for (let total = 0, last = isLong ? preciseTo : a.length - 1; total <= last; total++) {
    let sum = 0;
    for (let i = Math.min(total, b.length - 1); i >= 0; i--) sum += (a[total - i] ?? 0) * (b[i] ?? 0);
    sums[total] = sum;
  }
  return sums;
}
