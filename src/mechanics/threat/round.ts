// The order of a monster's attacks: mhitu.c mattacku and getmattk.

import { at } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Attack, Monster } from "../../tables/rows.ts";
import type { Rolls } from "./aim.ts";
import { blow } from "./blows.ts";
import { engulf } from "./engulf.ts";
import { explode, gaze } from "./gaze.ts";
import { type Beat, changed, type Plight, suffers } from "./plight.ts";
import type { Effect, Scene, ThreatRules } from "./scene.ts";

const IDLE = ["passive", "breath", "spit", "cast", "multiply", "explode on death"];
const UNAIMED: Readonly<Record<string, Effect>> = { gaze, explode };
const NOT_TWICE = ["disease", "pestilence", "famine"];

export const actsInMelee = ({ how }: Attack): boolean => !IDLE.includes(how);

export const isAimed = (attack: Attack): boolean =>
  actsInMelee(attack) && attack.how !== "hug" && !(attack.how in UNAIMED);

const isTentacle = ({ effect }: Attack): boolean => effect === "drain intelligence";

/** The attack that Pythia cannot follow, if there is one. */
export const unmodeled = ({ attacks }: Monster): Attack | undefined =>
  attacks.find((attack) => actsInMelee(attack) && ["seduction", "polymorph"].includes(attack.effect));

type Substitute = ThreatRules["substitutes"][number];

export const cancelledWeapon: Substitute = (first, { foe }) => {
  const second = foe.monster.attacks[1];
  const isSpared = second?.how === "weapon" && second.effect === "physical";
  return first.how === "weapon" && foe.status.has("cancelled") && !isSpared
    ? { ...first, effect: "physical" }
    : undefined;
};

export const resistedChill: Substitute = ({ how, effect, dice = "0d0" }, { you }) => {
  if (how !== "touch" || effect !== "cold" || !you.status.has("cold")) return undefined;
  const [count = 0, sides] = dice.split("d").map(Number);
  return { how, effect: "physical", dice: `${Math.ceil(count / 2)}d${sides === 10 ? 6 : sides}` };
};

/** What a round remembers from one attack to the next. It has rolls only where they tell something of the aim. */
export interface Progress extends Rolls {
  /** The hero could not move when it began. */
  readonly pinned: boolean;
  /** How many attacks in a row have landed, up to 2, where a later one asks. */
  readonly streak: number;
  readonly sated: boolean;
}

export const FRESH: Progress = { hit: 0, missed: 0, pinned: false, streak: 0, sated: false };

export const progressKey = (p: Progress): number =>
  (p.hit << 16) | (p.missed << 4) | (p.streak << 2) | (Number(p.pinned) << 1) | Number(p.sated);

const repeats = (attacks: readonly Attack[], index: number): boolean =>
  index > 0 &&
  at(attacks, index - 1).effect === at(attacks, index).effect &&
  NOT_TWICE.includes(at(attacks, index).effect);

export function attackAt(scene: Scene, index: number, afterHit: boolean): Attack {
  const { attacks } = scene.foe.monster;
  const attack = at(attacks, index);
  if (afterHit && repeats(attacks, index)) return { ...attack, effect: "stun" };
  if (index > 0) return attack;
  for (const substitute of scene.rules.substitutes) {
    const other = substitute(attack, scene);
    if (other) return other;
  }
  return attack;
}

export const isPinned = ({ you }: Scene, plight: Plight, progress: Progress, index: number): boolean =>
  index ? progress.pinned : plight.frozen > 0 || you.status.has("helpless");

/** How an attack comes to act, before any die is rolled. */
export type Approach = "idle" | "unaimed" | "sure" | "rolled";

export function approachOf({ foe }: Scene, plight: Plight, { streak, sated }: Progress, index: number): Approach {
  const attack = at(foe.monster.attacks, index);
  if (plight.timer) return attack.how === "engulf" ? "sure" : "idle";
  if (!actsInMelee(attack) || (sated && isTentacle(attack))) return "idle";
  if (attack.how === "hug") return suffers(plight, "held") || streak >= 2 ? "sure" : "idle";
  return isAimed(attack) ? "rolled" : "unaimed";
}

/** What an attack does once it acts. */
export function act({ foe, you, rules }: Scene, attack: Attack, plight: Plight, dice: Dice): Beat[] {
  const strike = { foe, you, rules, attack, plight, dice };
  const unaimed = UNAIMED[attack.how];
  if (unaimed) return unaimed(strike);
  const beats = (attack.how === "engulf" ? engulf : blow)(strike);
  const { plight: after, damage, spares, sates } = at(beats, beats.length - 1);
  const wakes = after.sleep === "sound" && after.frozen > 1 && dice.chance(1, 10);
  return wakes ? beats.with(-1, { plight: changed(after, { frozen: 1 }), damage, spares, sates }) : beats;
}

interface Step {
  readonly approach: Approach;
  readonly pinned: boolean;
  readonly landed: boolean;
  readonly sates: boolean;
}

/** Keeps only what a later attack will look at, so that rounds which differ in nothing else are merged. */
export function advanced({ foe, you }: Scene, before: Progress, index: number, step: Step): Progress {
  const { attacks } = foe.monster;
  const sated = before.sated || step.sates;
  let aims = false;
  let counts = false;
  let eats = false;
  for (let later = index + 1; later < attacks.length; later++) {
    const attack = at(attacks, later);
    aims ||= isAimed(attack) && !(sated && isTentacle(attack));
    counts ||= attack.how === "hug" || repeats(attacks, later);
    eats ||= isTentacle(attack);
  }
  const tells = aims && you.ac < -1;
  const roll = step.approach === "rolled" ? 1 << index : 0;
  return {
    hit: tells ? before.hit | (step.landed ? roll : 0) : 0,
    missed: tells ? before.missed | (step.landed ? 0 : roll) : 0,
    pinned: aims && step.pinned,
    streak: counts && step.landed ? Math.min(2, before.streak + 1) : 0,
    sated: sated && eats,
  };
}
