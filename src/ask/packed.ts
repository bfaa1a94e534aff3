// Many short lists of whole numbers in two typed arrays: the form in which the build hands over an index.

/** The lists' lengths, and all their numbers end to end. */
export type Packed = readonly [lengths: readonly number[], numbers: readonly number[]];

export const pack = (lists: readonly Iterable<number>[]): Packed => {
  const sorted = lists.map((list) => [...new Set(list)].sort((a, b) => a - b));
  return [sorted.map(({ length }) => length), sorted.flat()];
};

/** Each list is in rising order, with no repeats. */
export class Lists {
  private readonly starts: Int32Array;
  private readonly numbers: Int32Array;

  constructor([lengths, numbers]: Packed) {
    this.numbers = new Int32Array(numbers);
    this.starts = new Int32Array(lengths.length + 1);
    for (let i = 0; i < lengths.length; i++) this.starts[i + 1] = this.start(i) + (lengths[i] as number);
  }

  get count(): number {
    return this.starts.length - 1;
  }

  /** A list runs from its start up to the start of the next. */
  start(list: number): number {
    return this.starts[list] as number;
  }

  at(place: number): number {
    return this.numbers[place] as number;
  }

  size(list: number): number {
    return this.start(list + 1) - this.start(list);
  }

  of(list: number): Int32Array {
    return this.numbers.subarray(this.start(list), this.start(list + 1));
  }

  /** The place of the list's first number that is `least` or more, or else the list's end. */
  seek(list: number, least: number): number {
    let low = this.start(list);
    let high = this.start(list + 1);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.at(middle) < least) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  has(list: number, number: number): boolean {
    const place = this.seek(list, number);
    return place < this.start(list + 1) && this.at(place) === number;
  }

  isWithin(list: number, numbers: readonly number[]): boolean {
    for (let place = this.start(list); place < this.start(list + 1); place++)
      if (!numbers.includes(this.at(place))) return false;
    return true;
  }
}

/** Each word's place in the list, by which an index knows it. */
export function numbered(words: readonly string[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (let i = 0; i < words.length; i++) numbers.set(words[i] as string, i);
  return numbers;
}

/** The first `most` by score, the highest first. Of equals, the earlier in the list comes first. */
export function highest(list: readonly number[], scores: Float64Array, most: number): number[] {
  const best: number[] = [];
  for (const each of list) {
    const score = scores[each] as number;
    let place = best.length;
    for (; place > 0 && (scores[best[place - 1] as number] as number) < score; place--)
      if (place < most) best[place] = best[place - 1] as number;
    if (place < most) best[place] = each;
  }
  return best;
}
