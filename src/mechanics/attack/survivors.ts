// The chance of each state that a living monster may be in, part of the way through a fight.
import { type Band, shift, spread, toll, widen, within } from "./band.ts";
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

/** So far below its maximum HP that the maximum no longer matters. */
const FAR = 999;
/** More HP than any monster has. */
const ENDLESS = 1e6;
/** A state less likely than this is dropped. */
const FAINT = 1e-16;

export class Survivors {
  /** The chance that it died of the blows since these were gathered. */
  fallen = 0;
  private readonly bands: Band[] = [];
  /** The bands after the first, which is usually the only one. */
  private index: Map<number, Band> | undefined;
  private readonly outcomes: Survivors[] = [];

  constructor(
    readonly limits: Limits,
    private readonly cause?: Strike,
  ) {}

  private band(level: number, lost: number): Band {
    const first = this.bands[0];
    return first?.level === level && first.lost === lost ? first : this.otherBand(level, lost);
  }

  private otherBand(level: number, lost: number): Band {
    const key = level * (FAR + 1) + lost;
    const known = this.index?.get(key);
    if (known) return known;
    const { mostHp, meter, spare } = this.limits;
    meter.work += 500 + mostHp;
    const band = { level, lost, byHp: spare.pop() ?? new Float64Array(mostHp + 1), low: ENDLESS, high: 0 };
    if (this.bands.push(band) > 1) this.index = (this.index ?? new Map<number, Band>()).set(key, band);
    return band;
  }

  admit(level: number, { least, shares }: Shares, share: number): void {
    const band = this.limits.mostDrain ? this.band(level, 0) : this.band(0, FAR);
    const { byHp } = band;
    for (let i = 0; i < shares.length; i++)
      byHp[least + i] = (byHp[least + i] as number) + (shares[i] as number) * share;
    widen(band, least, least + shares.length - 1);
  }

  add({ bands }: Survivors, share: number): void {
    for (let i = 0; i < bands.length; i++) {
      const band = bands[i] as Band;
      let { low, high } = band;
      while (low <= high && (band.byHp[low] as number) < FAINT) low++;
      while (low <= high && (band.byHp[high] as number) < FAINT) high--;
      this.limits.meter.work += high - low + 20;
      if (low <= high) shift(band, low, high, 0, share, this.band(band.level, band.lost));
    }
  }

  chance(): number {
    return this.bands.reduce((total, band) => total + within(band, band.low, band.high), 0);
  }

  /** Ends the use of these and of all that came `after` them. */
  release(): void {
    const { bands, outcomes } = this;
    for (let i = 0; i < bands.length; i++) {
      const { byHp, low, high } = bands[i] as Band;
      this.limits.spare.push(byHp.fill(0, low, high + 1));
    }
    for (let i = 0; i < outcomes.length; i++) (outcomes[i] as Survivors).release();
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
  private takeCarefree(band: Band, low: number, { forces, fatal, drains }: Strike): void {
    const { level, high } = band;
    const { least, shares } = forces;
    this.limits.meter.work += shares.length * (high - low + 20);
    if (drains && level === 0) {
      // This drain kills, unless it has no force.
      const spares = least === 0 ? (shares[0] ?? 0) : 0;
      this.fallen += (1 - spares) * within(band, low, high);
      if (spares) shift(band, low, high, 0, spares, this.band(level, FAR));
      return;
    }
    this.fallen += toll(band, low, forces) + (fatal && fatal * within(band, low, high));
    if (shares.length && least < high) spread(band, low, forces, this.band(drains ? level - 1 : level, FAR));
  }

  /** Takes in those with `low` to `high` HP, after one wound. */
  private takeWounded(from: Band, low: number, high: number, wound: Wound, drains: boolean, share: number): void {
    const { level, lost } = from;
    const force = forceOf(wound);
    const drain = drainOf(wound);
    const isLast = drains && level === 0;
    const loss = Math.min(ENDLESS, isLast ? force && ENDLESS : Math.max(force, drain - lost)) | 0;
    this.limits.meter.work += high - low + 20;
    this.fallen += within(from, low, Math.min(high, loss)) * share;
    const least = Math.max(low, loss + 1);
    if (least > high) return;
    const gap = (lost + loss - drain) | 0;
    const band = isLast
      ? this.band(level, lost)
      : this.band(drains ? level - 1 : level, gap >= level + this.limits.mostDrain ? FAR : gap);
    shift(from, least, high, loss, share, band);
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
    const { bands, outcomes } = this;
    for (let i = 0; i < outcomes.length; i++) if (outcomes[i]?.cause === strike) return outcomes[i] as Survivors;
    const next = new Survivors(this.limits, strike);
    next.fallen = this.fallen;
    for (let i = 0; i < bands.length; i++) {
      const band = bands[i] as Band;
      const carefree = Math.max(band.low, this.carefreeFrom(band, strike));
      if (carefree <= band.high) next.takeCarefree(band, carefree, strike);
      if (carefree > band.low) next.takeMindful(band, Math.min(band.high, carefree - 1), strike);
    }
    outcomes.push(next);
    return next;
  }
}
