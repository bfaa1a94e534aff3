// The sums that are done on one row of chances by HP. Nearly all the arithmetic of a fight is here.
import type { Shares } from "./strike.ts";

/** Monsters of one level, equally far below their maximum HP. Only `low` to `high` of `byHp` is in use. */
export interface Band {
  readonly level: number;
  readonly lost: number;
  readonly byHp: Float64Array;
  low: number;
  high: number;
}

export function within({ byHp }: Band, low: number, high: number): number {
  let total = 0;
  for (let hp = low; hp <= high; hp++) total += byHp[hp] as number;
  return total;
}

export function widen(band: Band, low: number, high: number): void {
  band.low = Math.min(band.low, low);
  band.high = Math.max(band.high, high);
}

/** Adds those with `low` to `high` HP to a band, each `loss` the poorer. */
export function shift(from: Band, low: number, high: number, loss: number, share: number, band: Band): void {
  const before = from.byHp;
  const after = band.byHp;
  for (let hp = low; hp <= high; hp++) after[hp - loss] = (after[hp - loss] as number) + (before[hp] as number) * share;
  widen(band, low - loss, high - loss);
}

/** Adds those from `low` HP up to a band, if they outlive a loss of these chances. */
export function spread(from: Band, low: number, { least, shares }: Shares, band: Band): void {
  const { byHp: before, high } = from;
  const after = band.byHp;
  const lowest = Math.max(1, low - least - shares.length + 1);
  for (let hp = lowest; hp <= high - least; hp++) {
    const first = hp + least;
    const last = Math.min(shares.length - 1, high - first);
    let total = 0;
    for (let i = Math.max(0, low - first); i <= last; i++)
      total += (shares[i] as number) * (before[first + i] as number);
    after[hp] = (after[hp] as number) + total;
  }
  widen(band, lowest, high - least);
}

/** The chance that one from `low` HP up does not outlive a loss of these chances. */
export function toll({ byHp, high }: Band, low: number, { least, shares }: Shares): number {
  let fallen = 0;
  for (let i = 0, hp = low, weaker = 0; i < shares.length; i++) {
    for (; hp <= least + i && hp <= high; hp++) weaker += byHp[hp] as number;
    fallen += weaker * (shares[i] as number);
  }
  return fallen;
}
