// The chance of each state that a living monster may be in, part of the way through a fight.
import { spared } from "./kill.ts";
import type { Shares, Strike } from "./strike.ts";
import { drainOf, forceOf, type Wound } from "./wound.ts";

/** Counts multiplications, or what costs as much, for a caller that must stop in time. */
export interface Meter {
  work: number;
}

interface Limits {
  readonly mostHp: number;
  /** At 0, neither the level nor the maximum HP is followed. */
  readonly mostDrain: number;
  readonly sparesMaximum: boolean;
  readonly meter: Meter;
  /** Rows of zeros to use again, as a new one costs more than the sums that are done in it. */
  readonly spare: Float64Array[];
}

/** Monsters of one level, equally far below their maximum HP. Only `low` to `high` of `byHp` is in use. */
interface Band {
  readonly level: number;
  readonly lost: number;
  readonly byHp: Float64Array;
  low: number;
  high: number;
}

/** So far below its maximum HP that the maximum no longer matters. */
const FAR = 999;
/** More HP than any monster has. */
const ENDLESS = 1e6;
/** A state less likely than this is dropped. */
const FAINT = 1e-16;
/** Up to this many bands, looking through them beats a map. */
const FEW = 4;

function within(byHp: Float64Array, low: number, high: number): number {
  let total = 0;
  for (let hp = low; hp <= high; hp++) total += byHp[hp] as number;
  return total;
}

/** Adds those with `low` to `high` HP to a band, each `loss` the poorer. */
function shift(from: Float64Array, low: number, high: number, loss: number, share: number, band: Band): void {
  const to = band.byHp;
  for (let hp = low; hp <= high; hp++) to[hp - loss] = (to[hp - loss] as number) + (from[hp] as number) * share;
  if (low - loss < band.low) band.low = low - loss;
  if (high - loss > band.high) band.high = high - loss;
}

export class Survivors {
  /** The chance that it died of the blows since these were gathered. */
  fallen = 0;
  private readonly bands: Band[] = [];
  private index: Map<number, Band> | undefined;
  private readonly outcomes: Survivors[] = [];

  constructor(
    readonly limits: Limits,
    private readonly cause?: Strike,
  ) {}

  private band(level: number, lost: number): Band {
    const { bands, limits } = this;
    const key = level * (FAR + 1) + lost;
    if (!this.index) for (const band of bands) if (band.level === level && band.lost === lost) return band;
    const known = this.index?.get(key);
    if (known) return known;
    limits.meter.work += 500 + limits.mostHp;
    const band = {
      level,
      lost,
      byHp: limits.spare.pop() ?? new Float64Array(limits.mostHp + 1),
      low: ENDLESS,
      high: 0,
    };
    if (bands.push(band) === FEW) this.index = new Map(bands.map((each) => [each.level * (FAR + 1) + each.lost, each]));
    this.index?.set(key, band);
    return band;
  }

  admit(level: number, { least, shares }: Shares, share: number): void {
    const band = this.limits.mostDrain ? this.band(level, 0) : this.band(0, FAR);
    const { byHp } = band;
    for (let i = 0; i < shares.length; i++)
      byHp[least + i] = (byHp[least + i] as number) + (shares[i] as number) * share;
    band.low = Math.min(band.low, least);
    band.high = Math.max(band.high, least + shares.length - 1);
  }

  add(other: Survivors, share: number): void {
    for (let { level, lost, byHp, low, high } of other.bands) {
      while (low <= high && (byHp[low] as number) < FAINT) low++;
      while (low <= high && (byHp[high] as number) < FAINT) high--;
      this.limits.meter.work += high - low + 20;
      if (low <= high) shift(byHp, low, high, 0, share, this.band(level, lost));
    }
  }

  chance(): number {
    let total = 0;
    for (const { byHp, low, high } of this.bands) total += within(byHp, low, high);
    return total;
  }

  /** Ends the use of these and of all that came `after` them. */
  release(): void {
    for (const { byHp, low, high } of this.bands) {
      for (let hp = low; hp <= high; hp++) byHp[hp] = 0;
      this.limits.spare.push(byHp);
    }
    for (const outcome of this.outcomes) outcome.release();
  }

  /** From this many HP up, its maximum can no longer cut a drain or cap its HP before it dies. */
  private carefreeFrom({ level, lost }: Band, { drains, leastGap }: Strike): number {
    const { mostDrain, sparesMaximum } = this.limits;
    if (lost === FAR) return 0;
    // A blow that does not drain says nothing of the one that does.
    if (!drains || leastGap < 0) return ENDLESS;
    return sparesMaximum ? level - lost + 1 + mostDrain * Math.ceil((level + mostDrain - lost) / (leastGap + 1)) : 0;
  }

  /** Takes in those from `low` HP up, whose maximum does not matter. */
  private takeCarefree({ level, byHp, high }: Band, low: number, { forces, fatal, drains }: Strike): void {
    const { least, shares } = forces;
    // A drain at level 0 kills, unless it has no force.
    const harmless = drains && level === 0 ? 0 : ENDLESS;
    let band: Band | undefined;
    let reached = low;
    let weaker = 0;
    let fallen = fatal && fatal * within(byHp, low, high);
    for (let i = 0; i < shares.length; i++) {
      const share = shares[i] as number;
      if (share === 0) continue;
      const loss = least + i > harmless ? high : least + i;
      for (; reached <= loss && reached <= high; reached++) weaker += byHp[reached] as number;
      fallen += weaker * share;
      if (reached > high) continue;
      band ??= this.band(drains ? Math.max(0, level - 1) : level, FAR);
      shift(byHp, reached, high, loss, share, band);
    }
    this.fallen += fallen;
    this.limits.meter.work += shares.length * (high - low + 20);
  }

  /** Takes in those with `low` to `high` HP, after one wound. */
  private takeWounded(from: Band, low: number, high: number, wound: Wound, drains: boolean, share: number): void {
    const { level, lost, byHp } = from;
    const force = forceOf(wound);
    const drain = drainOf(wound);
    const isLast = drains && level === 0;
    const loss = Math.min(ENDLESS, isLast ? force && ENDLESS : Math.max(force, drain - lost)) | 0;
    this.limits.meter.work += high - low + 20;
    this.fallen += within(byHp, low, Math.min(high, loss)) * share;
    const least = Math.max(low, loss + 1);
    if (least > high) return;
    const gap = (lost + loss - drain) | 0;
    const band = isLast
      ? this.band(level, lost)
      : this.band(drains ? level - 1 : level, gap >= level + this.limits.mostDrain ? FAR : gap);
    shift(byHp, least, high, loss, share, band);
  }

  /** Takes in those up to `high` HP, whose maximum matters. */
  private takeMindful(band: Band, high: number, { blow, chances, drains }: Strike): void {
    const { level, lost, low } = band;
    const cuts = drains && this.limits.sparesMaximum;
    for (let i = 0; i < chances.length; i++) {
      const wound = blow.values[i] as Wound;
      const share = chances[i] as number;
      const uncut = cuts ? Math.max(low, level + drainOf(wound) + 1 - lost) | 0 : low;
      for (let hp = low; hp < uncut && hp <= high; hp++)
        this.takeWounded(band, hp, hp, spared(wound, hp + lost, level), true, share);
      if (uncut <= high) this.takeWounded(band, uncut, high, wound, drains, share);
    }
  }

  after(strike: Strike): Survivors {
    for (const known of this.outcomes) if (known.cause === strike) return known;
    const next = new Survivors(this.limits, strike);
    next.fallen = this.fallen;
    for (const band of this.bands) {
      const carefree = Math.max(band.low, this.carefreeFrom(band, strike));
      if (carefree <= band.high) next.takeCarefree(band, carefree, strike);
      if (carefree > band.low) next.takeMindful(band, Math.min(band.high, carefree - 1), strike);
    }
    this.outcomes.push(next);
    return next;
  }
}
