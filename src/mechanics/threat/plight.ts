// How the hero stands between two attacks, apart from hit points.

import type { Quantity } from "../../odds/amount.ts";

export const AFFLICTIONS = [
  ...["stoning", "slimed", "sick", "poisoned", "paralyzed", "held", "engulfed", "lycanthropy"],
  ...["stolen", "teleported", "blinded", "stunned", "confused", "hallucinating"],
] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

const SLEEPS = ["awake", "fresh", "sound"] as const;
const ENDS = ["not yet", "parted", "dead"] as const;

export interface Plight {
  /** One bit for each affliction that has begun. */
  readonly afflictions: number;
  /** Levels lost. */
  readonly drained: number;
  readonly intLost: number;
  /** Attacks left until an engulfer is done. */
  readonly timer: number;
  /** Turns until the hero can move. */
  readonly frozen: number;
  /** Blows can wake only a sound sleeper, who fell asleep on an earlier turn. */
  readonly sleep: (typeof SLEEPS)[number];
  readonly gazeSpent: boolean;
  readonly end: (typeof ENDS)[number];
}

export const UNHARMED: Plight = {
  afflictions: 0,
  drained: 0,
  intLost: 0,
  timer: 0,
  frozen: 0,
  sleep: "awake",
  gazeSpent: false,
  end: "not yet",
};

/** Written out, as a spread gives each copy a shape of its own, and all that reads plights then slows down. */
export const changed = (plight: Plight, change: Partial<Plight>): Plight => ({
  afflictions: change.afflictions ?? plight.afflictions,
  drained: change.drained ?? plight.drained,
  intLost: change.intLost ?? plight.intLost,
  timer: change.timer ?? plight.timer,
  frozen: change.frozen ?? plight.frozen,
  sleep: change.sleep ?? plight.sleep,
  gazeSpent: change.gazeSpent ?? plight.gazeSpent,
  end: change.end ?? plight.end,
});

/** More than the levels, Intelligence or turns that a hero can lose. */
const RADIX = 64;

export function plightKey(p: Plight): number {
  const counts = ((p.timer * RADIX + p.intLost) * RADIX + p.drained) * RADIX + p.frozen;
  const flags = (SLEEPS.indexOf(p.sleep) * ENDS.length + ENDS.indexOf(p.end)) * 2 + Number(p.gazeSpent);
  return (counts * RADIX + flags) * (1 << AFFLICTIONS.length) + p.afflictions;
}

const bitOf = (affliction: Affliction): number => 1 << AFFLICTIONS.indexOf(affliction);

export const suffers = ({ afflictions }: Pick<Plight, "afflictions">, affliction: Affliction): boolean =>
  (afflictions & bitOf(affliction)) !== 0;

export const afflicted = (plight: Plight, affliction: Affliction): Plight =>
  changed(plight, { afflictions: plight.afflictions | bitOf(affliction) });

const LASTING = bitOf("stoning") | bitOf("held") | bitOf("blinded");

/** Without the afflictions that change no later attack. */
export const essentials = (plight: Plight): Plight => changed(plight, { afflictions: plight.afflictions & LASTING });

export const parted = (plight: Plight): Plight => changed(plight, { end: "parted" });

export function nextTurn(plight: Plight): Plight {
  const frozen = Math.max(0, plight.frozen - 1);
  return changed(plight, { frozen, sleep: frozen && plight.sleep !== "awake" ? "sound" : "awake" });
}

/** A change of plight, and then a loss of HP. The next beat comes only to a hero who lives through this one. */
export interface Beat {
  readonly plight: Plight;
  readonly damage: Quantity | ((hpLeft: number) => Quantity);
  /** It leaves at least 1 HP. */
  readonly spares: boolean;
  /** The monster's other tentacles rest this round. */
  readonly sates: boolean;
}

export const hurt = (plight: Plight, damage: Beat["damage"] = 0): Beat[] => [
  { plight, damage, spares: false, sates: false },
];

export const killed = (plight: Plight): Beat[] => hurt(changed(plight, { end: "dead" }));
