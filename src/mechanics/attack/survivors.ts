// The chance of each state that a living monster may be in, part of the way through a fight.
import { oncePer } from "../../lists.ts";
import { oddsOf } from "../../odds/amount.ts";
import { ratio } from "../../odds/chance.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Foe } from "../combat/foe.ts";
import { spared } from "./kill.ts";
import { draining, drainOf, FATAL, forceOf, type Wound } from "./wound.ts";

interface Limits {
  readonly mostHp: number;
  /** At 0, neither the level nor the maximum HP is followed. */
  readonly mostDrain: number;
  readonly sparesMaximum: boolean;
  /** Counts multiplications, or what costs as much, for a caller that must stop in time. */
  readonly meter: { work: number };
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
/** A state less likely than this is dropped. */
const FAINT = 1e-16;

const SLAB = 8192;
let spare = new Float64Array(0);

/** Cut from a slab, as a buffer of its own would cost more than the sums that are done in it. */
function zeros(length: number): Float64Array {
  if (spare.length < length) spare = new Float64Array(Math.max(SLAB, length));
  const cut = spare.subarray(0, length);
  spare = spare.subarray(length);
  return cut;
}

type Listed = readonly { readonly wound: Wound; readonly share: number }[];

const listOf = (odds: Odds<Wound>): Listed =>
  odds.values.map((wound, i) => ({ wound, share: ratio(odds.weights[i] ?? 0n, odds.total) }));

const tableOf = oncePer((blow: Odds<Wound>) => {
  const drains = blow.values.some((wound) => drainOf(wound) > 0);
  // Where the maximum does not matter, only whether a wound drains does.
  const plain = drains ? blow.map((wound) => draining(forceOf(wound), Math.min(1, drainOf(wound)))) : blow;
  const leastGap = Math.min(...blow.values.map((wound) => forceOf(wound) - drainOf(wound)));
  return { whole: listOf(blow), plain: listOf(plain), leastGap, drains };
});

export class Survivors {
  /** The chance that it died of the blows since these were gathered. */
  fallen = 0;
  private readonly bands = new Map<number, Band>();
  private readonly outcomes = new Map<Odds<Wound>, Survivors>();

  constructor(readonly limits: Limits) {}

  private band(level: number, lost: number): Band {
    const key = level * (FAR + 1) + lost;
    const known = this.bands.get(key);
    if (known) return known;
    const { mostHp, meter } = this.limits;
    meter.work += 500 + mostHp;
    const band = { level, lost, byHp: zeros(mostHp + 1), low: mostHp + 1, high: 0 };
    this.bands.set(key, band);
    return band;
  }

  /** Takes in those with `low` to `high` HP, each `loss` the poorer. */
  private pour(
    from: Float64Array,
    low: number,
    high: number,
    loss: number,
    share: number,
    level: number,
    lost: number,
  ): void {
    this.limits.meter.work += high - low + 20;
    let fallen = 0;
    for (let hp = Math.min(high, loss); hp >= low; hp--) fallen += from[hp] ?? 0;
    this.fallen += fallen * share;
    const least = Math.max(low, loss + 1);
    if (least > high) return;
    const band = this.band(level, lost);
    const { byHp } = band;
    for (let hp = least; hp <= high; hp++) byHp[hp - loss] = (byHp[hp - loss] ?? 0) + (from[hp] ?? 0) * share;
    band.low = Math.min(band.low, least - loss);
    band.high = Math.max(band.high, high - loss);
  }

  admit({ level, hp }: Foe, share: number): void {
    const band = this.limits.mostDrain ? this.band(level, 0) : this.band(0, FAR);
    for (const { wound: n, share: chance } of listOf(oddsOf(hp))) {
      band.byHp[n] = (band.byHp[n] ?? 0) + chance * share;
      [band.low, band.high] = [Math.min(band.low, n), Math.max(band.high, n)];
    }
  }

  add(other: Survivors, share: number): this {
    for (const { level, lost, byHp, low, high } of other.bands.values()) {
      let [least, most] = [low, high];
      while (least <= most && (byHp[least] ?? 0) < FAINT) least++;
      while (least <= most && (byHp[most] ?? 0) < FAINT) most--;
      this.pour(byHp, least, most, 0, share, level, lost);
    }
    return this;
  }

  chance(): number {
    let total = 0;
    for (const { byHp, low, high } of this.bands.values()) for (let hp = low; hp <= high; hp++) total += byHp[hp] ?? 0;
    return total;
  }

  /** From this many HP up, its maximum can no longer cut a drain or cap its HP before it dies. */
  private carefreeFrom({ level, lost }: Band, leastGap: number): number {
    const { mostDrain, sparesMaximum } = this.limits;
    if (lost === FAR || (leastGap >= 0 && !sparesMaximum)) return 0;
    if (leastGap < 0) return FATAL;
    return level - lost + 1 + mostDrain * Math.ceil((level + mostDrain - lost) / (leastGap + 1));
  }

  private takeStruck(band: Band, blow: Odds<Wound>): void {
    const { level, lost, byHp, low, high } = band;
    const { mostDrain, sparesMaximum } = this.limits;
    const { whole, plain, leastGap, drains } = tableOf(blow);
    const strike = (wound: Wound, drains: boolean, share: number, least: number, most: number, gap: number): void => {
      const force = forceOf(wound);
      if (drains && level === 0) this.pour(byHp, least, most, force && FATAL, share, level, gap);
      else {
        const loss = gap === FAR ? force : Math.max(force, drainOf(wound) - gap);
        const after = gap + loss - drainOf(wound);
        this.pour(byHp, least, most, loss, share, level - Number(drains), after >= level + mostDrain ? FAR : after);
      }
    };
    // A blow that does not drain says nothing of the one that does.
    const carefree = Math.max(low, drains || lost === FAR ? this.carefreeFrom(band, leastGap) : FATAL);
    if (carefree <= high)
      for (const { wound, share } of plain) strike(wound, drainOf(wound) > 0, share, carefree, high, FAR);
    const most = Math.min(high, carefree - 1);
    if (most < low) return;
    for (const { wound, share } of whole) {
      const drain = drainOf(wound);
      const uncut = sparesMaximum && drain ? Math.max(low, level + drain + 1 - lost) : low;
      for (let hp = low; hp < uncut && hp <= most; hp++)
        strike(spared(wound, hp + lost, level), true, share, hp, hp, lost);
      strike(wound, drain > 0, share, uncut, most, lost);
    }
  }

  after(blow: Odds<Wound>): Survivors {
    const known = this.outcomes.get(blow);
    if (known) return known;
    const next = new Survivors(this.limits);
    next.fallen = this.fallen;
    for (const band of this.bands.values()) next.takeStruck(band, blow);
    this.outcomes.set(blow, next);
    return next;
  }
}
