// Attacks that need no roll to hit: mhitu.c gazemu and explmu.

import { d } from "../../odds/amount.ts";
import { isCancelled } from "./blows.ts";
import { diceOf, halvedFor } from "./damage.ts";
import { type Affliction, afflicted, changed, hurt, parted, suffers } from "./plight.ts";
import type { Effect } from "./scene.ts";

/** A gaze that works four times in five, until the monster has spent its power. */
export const usually =
  (effect: Effect): Effect =>
  (strike) =>
    !strike.plight.gazeSpent && strike.dice.chance(4, 5) ? effect(strike) : hurt(strike.plight);

const dazing = (affliction: Affliction): Effect =>
  usually(({ plight }) => hurt(changed(afflicted(plight, affliction), { gazeSpent: true })));

export const GAZES: Readonly<Record<string, Effect>> = {
  blind: ({ plight }) => hurt(afflicted(afflicted(plight, "blinded"), "stunned")),
  confusion: dazing("confused"),
  stun: dazing("stunned"),
  fire: usually(({ plight, you }) => hurt(plight, you.status.has("fire") ? 0 : d(2, 6))),
};

/** Medusa's is not among them: it works on sight, outside her round. */
export const gaze: Effect = (strike) => {
  const effect = strike.rules.gazes[strike.attack.effect];
  return effect && !isCancelled(strike) && !suffers(strike.plight, "blinded") ? effect(strike) : hurt(strike.plight);
};

export const explode: Effect = (strike) => {
  const { attack, you, rules, dice } = strike;
  if (isCancelled(strike)) return hurt(strike.plight);
  const plight = parted(strike.plight);
  if (attack.effect === "blind") return hurt(afflicted(plight, "blinded"));
  if (attack.effect === "hallucination") return hurt(afflicted(plight, "hallucinating"));
  if ((["fire", "cold", "shock"] as const).some((element) => element === attack.effect && you.status.has(element)))
    return hurt(plight);
  const ducks = rules.ducksBlast && dice.chance(you.dexterity - 1, 20);
  const blast = ducks ? diceOf(strike).halvedUp() : diceOf(strike);
  return hurt(plight, rules.alsoHalved.includes("blast") ? halvedFor(strike, blast) : blast);
};
