// How the hero stands between two attacks, apart from hit points.

import type { Quantity } from "../../odds/amount.ts";

export const AFFLICTIONS = [
  ...["stoning", "slimed", "sick", "poisoned", "paralyzed", "held", "engulfed", "lycanthropy"],
  ...["stolen", "teleported", "blinded", "stunned", "confused", "hallucinating"],
] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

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
  readonly sleep: "awake" | "fresh" | "sound";
  readonly gazeSpent: boolean;
  readonly end: "not yet" | "parted" | "dead";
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

export const plightKey = (p: Plight): string =>
  `${p.afflictions} ${p.drained} ${p.intLost} ${p.timer} ${p.frozen} ${p.sleep} ${p.gazeSpent} ${p.end}`;

const bitOf = (affliction: Affliction): number => 1 << AFFLICTIONS.indexOf(affliction);

export const suffers = ({ afflictions }: Plight, affliction: Affliction): boolean =>
  (afflictions & bitOf(affliction)) !== 0;

export const afflicted = (plight: Plight, affliction: Affliction): Plight => ({
  ...plight,
  afflictions: plight.afflictions | bitOf(affliction),
});

const LASTING = bitOf("stoning") | bitOf("held") | bitOf("blinded");

/** Without the afflictions that change no later attack. */
export const essentials = (plight: Plight): Plight => ({ ...plight, afflictions: plight.afflictions & LASTING });

export const parted = (plight: Plight): Plight => ({ ...plight, end: "parted" });

export function nextTurn(plight: Plight): Plight {
  const frozen = Math.max(0, plight.frozen - 1);
  return { ...plight, frozen, sleep: frozen && plight.sleep !== "awake" ? "sound" : "awake" };
}

/** A change of plight, and then a loss of HP. The next beat comes only to a hero who lives through this one. */
export interface Beat {
  readonly plight: Plight;
  readonly damage: Quantity | ((hpLeft: number) => Quantity);
  /** It leaves at least 1 HP. */
  readonly spares?: boolean;
  /** The monster's other tentacles rest this round. */
  readonly sates?: boolean;
}

export const hurt = (plight: Plight, damage: Beat["damage"] = 0): Beat[] => [{ plight, damage }];

export const killed = (plight: Plight): Beat[] => hurt({ ...plight, end: "dead" });
