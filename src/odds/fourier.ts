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

const blank = (size: number): Signal => ({ real: new Float64Array(size), imaginary: new Float64Array(size) });

/** In place: the signal's circular convolution with the one whose transform is given, in reverse order and unscaled. */
function filter(signal: Signal, by: Signal): void {
  const { real, imaginary } = signal;
  transform(signal);
  for (let i = 0; i < real.length; i++) {
    const x = real[i] ?? 0;
    const y = imaginary[i] ?? 0;
    const u = by.real[i] ?? 0;
    const v = by.imaginary[i] ?? 0;
    real[i] = x * u - y * v;
    imaginary[i] = x * v + y * u;
  }
  transform(signal);
}

/** `a` is far the longer, so it goes in blocks: two at a time, as the real and imaginary parts of one signal. */
function byTransform(a: Float64Array, b: Float64Array): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(2.5 * b.length));
  const block = size - b.length;
  const [kernel, signal, sums] = [blank(size), blank(size), new Float64Array(a.length)];
  kernel.real.set(b);
  transform(kernel);
  const load = (part: Float64Array, from: number): void => part.fill(0).set(a.subarray(from, from + block));
  const add = (part: Float64Array, from: number): void => {
    for (let i = Math.min(size, a.length - from) - 1; i >= 0; i--)
      sums[from + i] = (sums[from + i] ?? 0) + Math.max(0, part[(size - i) % size] ?? 0) / size;
  };
  const first = a.findIndex((chance) => chance > 0);
  for (let from = first; first >= 0 && from < a.length; from += 2 * block) {
    load(signal.real, from);
    load(signal.imaginary, from + block);
    filter(signal, kernel);
    add(signal.real, from);
    add(signal.imaginary, from + block);
  }
  return sums;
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
