// A new Angel: makemon.c makemon, m_initweap and peace_minded.

import { ALIGNMENTS, type Alignment } from "../../hero/hero.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { type Encounter, type Gear, REFLECTING, type SpawnRules } from "./rules.ts";

export const ARTIFACT_ONE_IN = 20;

const TAKEN = { none: [], sunsword: ["Sunsword"], demonbane: ["Demonbane"], both: ["Sunsword", "Demonbane"] };

export type SpawnOutcome = Outcome<Gear & { readonly minion: Alignment | "none"; readonly peaceful: "yes" | "no" }>;

/** One shield in four reflects. */
export const shieldsOf = (usual: string, rare = usual): string[] => [REFLECTING, usual, usual, rare];

/** If the chosen artifact exists, the weapon stays ordinary: no other is tried. */
export function equip({ existing }: Encounter, rules: SpawnRules, dice: Dice, mayBearArtifact = true): Gear {
  const { weapon, enchantment, artifacts, shields } = dice.among(rules.arms);
  const chosen = mayBearArtifact && dice.chance(1, ARTIFACT_ONE_IN) ? dice.among(artifacts) : "none";
  const artifact = TAKEN[existing].some((name) => name === chosen) ? "none" : chosen;
  return { weapon, artifact, enchantment, shield: dice.among(shields) };
}

export function spawn(hero: Encounter, rules: SpawnRules, dice: Dice): SpawnOutcome {
  const minion = rules.mayServeAGod && dice.chance(1, 3) ? dice.among(ALIGNMENTS) : "none";
  const peaceful =
    minion === "none"
      ? hero.alignment === "lawful" && hero.record >= 0
      : dice.chance(minion === hero.alignment ? 2 : 1, 3);
  const lawful = minion === "none" || minion === "lawful";
  const { weapon, artifact, enchantment, shield } = equip(hero, rules, dice, lawful || !rules.onlyLawfulBearArtifacts);
  return { says: [], values: { weapon, artifact, enchantment, shield, minion, peaceful: yesNo(peaceful) } };
}
