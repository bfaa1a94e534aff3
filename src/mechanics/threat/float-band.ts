// Bands in floating point, for many rounds.

import { Chance } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import { consecutive } from "../../odds/pools.ts";
import { type Arithmetic, type Band, sumOf, type Toll } from "./bands.ts";

const SCALE = 2 ** 90;
const ALL_WAYS = BigInt(SCALE);

const waysOf = (share: number): bigint => BigInt(Math.ceil(share * SCALE));

/** Bands are many and short-lived, and a typed array is slow to make, so they take their cells from a shared sheet. */
const SHEET = 4096;
let sheet = new Float64Array();
let taken = 0;

export class FloatBand implements Band<FloatBand> {
  low = 0;
  width = 0;
  private shares = sheet;
  /** A total's cell is this much less than the total. */
  private origin = 0;
  /** The totals that it has cells for. Those outside the band hold 0. */
  private roomFrom = 0;
  private roomTo = 0;

  constructor(private readonly negligible: number) {}

  /** Another band, with one total. */
  single(total: number, share: number): FloatBand {
    const band = new FloatBand(this.negligible);
    band.cover(total, total + 1);
    band.shares[total - band.origin] = share;
    return band;
  }

  /** Makes room for the totals from `from` to below `to`. */
  private cover(from: number, to: number): void {
    const low = this.width ? Math.min(this.low, from) : from;
    const end = this.width ? Math.max(this.low + this.width, to) : to;
    if (low < this.roomFrom || end > this.roomTo) this.move(low, end);
    this.low = low;
    this.width = end - low;
  }

  private move(low: number, end: number): void {
    if (taken + end - low > sheet.length) {
      sheet = new Float64Array(Math.max(SHEET, end - low));
      taken = 0;
    }
    for (let n = this.low; n < this.low + this.width; n++) sheet[taken + n - low] = this.shareOf(n);
    this.shares = sheet;
    this.origin = low - taken;
    this.roomFrom = low;
    this.roomTo = end;
    taken += end - low;
  }

  private shareOf(total: number): number {
    return this.shares[total - this.origin] as number;
  }

  /** The chance of a total, or more. */
  sum(least = 0): number {
    let sum = 0;
    for (let n = Math.max(least, this.low); n < this.low + this.width; n++) sum += this.shareOf(n);
    return sum;
  }

  /** Adds its chances, times a factor, to those of each total in a list that is long enough. */
  addTo(chances: Float64Array | number[], factor: number): void {
    for (let n = this.low; n < this.low + this.width; n++)
      chances[n] = (chances[n] as number) + factor * this.shareOf(n);
  }

  pour(from: FloatBand, toll: Toll, chance: Chance): void {
    this.add(from, toll, chance.toNumber());
  }

  add(from: FloatBand, toll: Toll, share: number): void {
    const { shares: theirs, width } = from;
    if (!width) return;
    const by = toll.shares();
    const start = from.low + toll.low;
    this.cover(start, start + width + toll.width - 1);
    const { shares } = this;
    const first = from.low - from.origin;
    for (let j = 0; j < toll.width; j++) {
      const factor = share * (by[j] as number);
      if (!factor) continue;
      for (let i = first, cell = start - this.origin + j; i < first + width; i++, cell++)
        shares[cell] = (shares[cell] as number) + factor * (theirs[i] as number);
    }
  }

  cut(limit: number): FloatBand | undefined {
    if (this.low + this.width <= limit) return undefined;
    const sum = this.sum(limit);
    for (; this.width && this.low + this.width > limit; this.width--)
      this.shares[this.low + this.width - 1 - this.origin] = 0;
    return sum ? this.single(0, sum) : undefined;
  }

  cells(): FloatBand[] {
    const cells: FloatBand[] = [];
    for (let n = this.low; n < this.low + this.width; n++)
      if (this.shareOf(n)) cells.push(this.single(n, this.shareOf(n)));
    return cells;
  }

  trim(): boolean {
    const { shares, origin, negligible } = this;
    let first = this.low - origin;
    let end = first + this.width;
    let dropped = 0;
    for (; first < end && (shares[end - 1] as number) < negligible; shares[--end] = 0)
      dropped += shares[end - 1] as number;
    for (; first < end && (shares[first] as number) < negligible; shares[first++] = 0)
      dropped += shares[first] as number;
    this.low = origin + first;
    this.width = end - first;
    return dropped > 0;
  }

  mass(): Chance {
    return new Chance(waysOf(this.sum()), ALL_WAYS);
  }

  odds(): Odds<number> {
    const ways: bigint[] = [];
    for (let n = this.low; n < this.low + this.width; n++) ways.push(waysOf(this.shareOf(n)));
    return consecutive(this.low, ways, sumOf(ways));
  }
}

export const floating = (negligible: number): Arithmetic<FloatBand> => ({
  empty: () => new FloatBand(negligible),
  whole: () => new FloatBand(negligible).single(0, 1),
});
