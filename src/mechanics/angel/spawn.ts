// A new Angel (makemon.c makemon, m_initweap, peace_minded), and the guardian (do.c final_level, minion.c gain_guardian_angel).

import type { Alignment, Hero } from "../../hero/hero.ts";
import { ALIGNMENTS } from "../../hero/hero.ts";
import { range } from "../../lists.ts";
import { Amount, between, d, oddsOf, type Quantity } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { say } from "../shared/message.ts";
import { ANGEL_MESSAGES as SAYS } from "./messages.ts";
import type { AngelRules } from "./rules.ts";

export const EXISTING = ["none", "sunsword", "demonbane", "both"] as const;
export const GUARDIAN_STATUS = ["conflict", "petless"] as const;
export const WORTHY_RECORD = 9;
export const ARTIFACT_ONE_IN = 20;
export const REFLECTION_ONE_IN = 4;

export interface Encounter extends Pick<Hero, "alignment" | "record"> {
  readonly existing: (typeof EXISTING)[number];
}

type Gear = {
  readonly weapon: string;
  readonly artifact: string;
  readonly enchantment: Amount;
  readonly shield: "shield of reflection" | "large shield";
};

export type SpawnOutcome = Outcome<Gear & { readonly minion: Alignment | "none"; readonly peaceful: "yes" | "no" }>;

export type GuardianOutcome = Outcome<{
  readonly guardian: "tame" | "peaceful" | "none";
  readonly hostiles: Quantity;
  readonly level: number | "none";
  readonly hp: Quantity | "none";
  readonly weapon: string;
  readonly enchantment: Quantity | "none";
  readonly reflection: "shield" | "amulet" | "none";
}>;

/** If the chosen artifact exists, the weapon stays ordinary: the other one is not tried. */
function equip({ existing }: Encounter, mayBearArtifact: boolean, rules: AngelRules, dice: Dice): Gear {
  const { weapon, enchantment, artifacts } = dice.among(rules.arms);
  const chosen = mayBearArtifact && dice.chance(1, ARTIFACT_ONE_IN) ? dice.among(artifacts) : "none";
  const artifact = existing === "both" || existing === chosen.toLowerCase() ? "none" : chosen;
  return {
    weapon,
    artifact,
    enchantment,
    shield: dice.chance(1, REFLECTION_ONE_IN) ? "shield of reflection" : "large shield",
  };
}

export function spawn(hero: Encounter, rules: AngelRules, dice: Dice): SpawnOutcome {
  const minion = rules.mayServeAGod && dice.chance(1, 3) ? dice.among(ALIGNMENTS) : "none";
  const peaceful =
    minion === "none"
      ? hero.alignment === "lawful" && hero.record >= 0
      : dice.chance(minion === hero.alignment ? 2 : 1, 3);
  const lawful = minion === "none" || minion === "lawful";
  const gear = equip(hero, lawful || !rules.onlyLawfulBearArtifacts, rules, dice);
  return { says: [], values: { ...gear, minion, peaceful: yesNo(peaceful) } };
}

/** Below +4, the guardian's weapon gains 1 to 4. */
function sharpened(enchantment: Amount): Amount {
  return new Amount(`sharpened(${enchantment.text})`, () =>
    enchantment.odds().flatMap((plus) => oddsOf(plus < 4 ? d(1, 4).plus(plus) : plus)),
  );
}

const NOBODY = {
  guardian: "none",
  hostiles: 0,
  level: "none",
  hp: "none",
  weapon: "none",
  enchantment: "none",
  reflection: "none",
} as const;

export function guardian(
  hero: Encounter,
  status: ReadonlySet<(typeof GUARDIAN_STATUS)[number]>,
  rules: AngelRules,
  dice: Dice,
): GuardianOutcome {
  if (status.has("conflict"))
    return { says: [say(SAYS.conflict)], values: { ...NOBODY, hostiles: rules.hostilesForConflict } };
  if (hero.record < WORTHY_RECORD) return { says: [], values: NOBODY };
  const { weapon, artifact, enchantment, shield } = equip(hero, true, rules, dice);
  const barred = artifact !== "none" && rules.guardianMindsAlignment && hero.alignment !== "lawful";
  const level = dice.among(range(15, 22));
  return {
    says: [say(SAYS.worthy), say(SAYS.appears)],
    values: {
      guardian: status.has("petless") && rules.petlessGuardianIsPeaceful ? "peaceful" : "tame",
      hostiles: 0,
      level,
      hp: d(level, 10).plus(between(31, 60)),
      weapon: barred ? "silver saber" : artifact === "none" ? weapon : artifact,
      enchantment: barred ? d(1, 4) : sharpened(enchantment),
      reflection: shield === "shield of reflection" ? "shield" : "amulet",
    },
  };
}
