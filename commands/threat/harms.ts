// What a monster's attacks lead to besides damage.
import { AFFLICTIONS, type Affliction, suffers } from "../../src/mechanics/threat/plight.ts";
import type { Scene } from "../../src/mechanics/threat/scene.ts";
import type { Ending } from "../../src/mechanics/threat/threat.ts";
import { canDrown, hasEffect } from "./dangers.ts";

export interface Harm {
  /** Follows "5% to". */
  readonly to: string;
  readonly name: string;
  /** It kills soon, unless the hero acts. */
  readonly dire: boolean;
  readonly befell: (ending: Ending) => boolean;
}

const WORDS: Readonly<Record<Affliction, readonly [name: string, to: string]>> = {
  stoning: ["turning to stone", "start turning to stone"],
  slimed: ["turning to slime", "start turning to slime"],
  sick: ["deathly sick", "fall deathly sick"],
  poisoned: ["poisoned", "be poisoned"],
  paralyzed: ["unable to move", "be unable to move"],
  held: ["held", "be held"],
  engulfed: ["engulfed", "be engulfed"],
  lycanthropy: ["lycanthropy", "catch lycanthropy"],
  stolen: ["robbed", "be robbed"],
  teleported: ["teleported", "be teleported"],
  blinded: ["blinded", "be blinded"],
  stunned: ["stunned", "be stunned"],
  confused: ["confused", "be confused"],
  hallucinating: ["hallucinating", "hallucinate"],
};

const DIRE_WORDS: Readonly<Partial<Record<Affliction, string>>> = {
  held: "be grabbed for drowning",
  engulfed: "be swallowed whole",
};

const LOSSES: readonly Harm[] = [
  { name: "a level drained", to: "lose a level", dire: false, befell: ({ plight }) => plight.drained > 0 },
  { name: "Intelligence lost", to: "lose Intelligence", dire: false, befell: ({ plight }) => plight.intLost > 0 },
];

function isDire(affliction: Affliction, scene: Scene): boolean {
  if (affliction === "held") return canDrown(scene) && scene.foe.status.has("in-water");
  if (affliction === "engulfed") return hasEffect(scene, "digest") && !scene.you.status.has("slow-digestion");
  return ["stoning", "slimed", "sick"].includes(affliction);
}

function harmOf(affliction: Affliction, scene: Scene): Harm {
  const [name, to] = WORDS[affliction];
  const dire = isDire(affliction, scene);
  return {
    name,
    to: (dire && DIRE_WORDS[affliction]) || to,
    dire,
    befell: ({ plight }) => suffers(plight, affliction),
  };
}

/** Those that befell the hero in any of these endings. */
export function harmsIn(endings: readonly Ending[], scene: Scene): Harm[] {
  const harms = LOSSES.filter(({ befell }) => endings.some(befell));
  const afflictions = endings.reduce((all, { plight }) => all | plight.afflictions, 0);
  for (const affliction of afflictions ? AFFLICTIONS : [])
    if (suffers({ afflictions }, affliction)) harms.push(harmOf(affliction, scene));
  return harms;
}
