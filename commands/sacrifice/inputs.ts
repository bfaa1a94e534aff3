import { at } from "../../src/lists.ts";
import { inGehennom } from "../../src/mechanics/gods/standing.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import type { Scene } from "./scene.ts";

/** The options that these outcomes depended on. */
export function inputsOf({ offering, character, turn }: Scene, outcomes: readonly OfferingOutcome[]): Card["inputs"] {
  const { alignment, altar, luck, luckstone, anger, record, timeout, level, gifts, artifacts } = offering;
  const { verdict } = at(outcomes, 0);
  if (verdict === "petrified" || verdict === "impaired") return {};
  if (verdict === "worthless") return { race: character.race.name };
  const gifted = outcomes.some(inGoodStanding);
  const contest = verdict === "altar won" || verdict === "altar lost";
  return {
    alignment,
    altar,
    race: character.race.name,
    ...(verdict !== "desecration" && { luck, anger, record, timeout }),
    ...(outcomes.some(({ values }) => values.wrath !== "none") && !inGehennom(offering.place) && { luckstone }),
    ...(luckstone !== "none" && { luckstone }),
    ...(gifted && { level, role: character.role.name, gifts, artifacts: artifacts.count }),
    ...(offering.worshipper && { role: character.role.name }),
    ...(contest && { level, luckstone, turn }),
    ...(verdict === "converted" && { turn }),
  };
}

export const inGoodStanding = ({ verdict }: OfferingOutcome): boolean =>
  ["artifact", "favor", "luck"].includes(verdict);
