// The order of a monster's attacks: mhitu.c mattacku and getmattk.

import { at, present } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Attack, Monster } from "../../tables/rows.ts";
import { HIT, MISSED, UNROLLED } from "./aim.ts";
import { blow } from "./blows.ts";
import { engulf } from "./engulf.ts";
import { explode, gaze } from "./gaze.ts";
import { type Beat, type Plight, suffers } from "./plight.ts";
import type { Effect, Scene, ThreatRules } from "./scene.ts";

const IDLE = ["passive", "breath", "spit", "cast", "multiply", "explode on death"];
const UNAIMED: Readonly<Record<string, Effect>> = { gaze, explode };
const NOT_TWICE = ["disease", "pestilence", "famine"];

export const actsInMelee = ({ how }: Attack): boolean => !IDLE.includes(how);

export const isAimed = (attack: Attack): boolean =>
  actsInMelee(attack) && attack.how !== "hug" && !(attack.how in UNAIMED);

export const isTentacle = ({ effect }: Attack): boolean => effect === "drain intelligence";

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

/** What a round remembers from one attack to the next. */
export interface Progress {
  /** The hero could not move when it began. */
  readonly pinned: boolean;
  /** One letter for each attack so far, where that tells something of the aim. */
  readonly rolls: string;
  /** How many attacks in a row have landed, where a later one asks. */
  readonly streak: number;
  readonly sated: boolean;
}

export const FRESH: Progress = { pinned: false, rolls: "", streak: 0, sated: false };

export const progressKey = (p: Progress): string => `${p.pinned} ${p.rolls} ${p.streak} ${p.sated}`;

const repeats = (attacks: readonly Attack[], index: number): boolean =>
  NOT_TWICE.includes(at(attacks, index).effect) && attacks[index - 1]?.effect === at(attacks, index).effect;

function attackAt(scene: Scene, index: number, afterHit: boolean): Attack {
  const { attacks } = scene.foe.monster;
  const attack = at(attacks, index);
  if (afterHit && repeats(attacks, index)) return { ...attack, effect: "stun" };
  if (index > 0) return attack;
  return present(scene.rules.substitutes.map((substitute) => substitute(attack, scene)))[0] ?? attack;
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
export function act(scene: Scene, plight: Plight, index: number, afterHit: boolean, dice: Dice): Beat[] {
  const attack = attackAt(scene, index, afterHit);
  const strike = { ...scene, attack, plight, dice };
  const unaimed = UNAIMED[attack.how];
  if (unaimed) return unaimed(strike);
  const beats = (attack.how === "engulf" ? engulf : blow)(strike);
  const last = at(beats, beats.length - 1);
  const wakes = last.plight.sleep === "sound" && last.plight.frozen > 1 && dice.chance(1, 10);
  return wakes ? [...beats.slice(0, -1), { ...last, plight: { ...last.plight, frozen: 1 } }] : beats;
}

/** Keeps only what a later attack will look at, so that rounds which differ in nothing else are merged. */
export function advanced(
  { foe, you }: Scene,
  before: Progress,
  index: number,
  step: { readonly approach: Approach; readonly landed: boolean; readonly sates: boolean },
): Progress {
  const { attacks } = foe.monster;
  const later = attacks.slice(index + 1);
  const sated = before.sated || step.sates;
  const aims = later.some((attack) => isAimed(attack) && !(sated && isTentacle(attack)));
  const counts = later.some(({ how }, i) => how === "hug" || repeats(attacks, index + 1 + i));
  const letter = step.approach !== "rolled" ? UNROLLED : step.landed ? HIT : MISSED;
  return {
    pinned: aims && before.pinned,
    rolls: aims && you.ac < -1 ? before.rolls + letter : "",
    streak: counts && step.landed ? Math.min(2, before.streak + 1) : 0,
    sated: sated && later.some(isTentacle),
  };
}
