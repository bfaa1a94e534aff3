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
  const stands = verdict !== "desecration";
  const punished = outcomes.some(({ values }) => values.wrath !== "none") && !inGehennom(offering.place);
  return {
    alignment,
    altar,
    race: character.race.name,
    role: gifted || offering.worshipper ? character.role.name : undefined,
    luck: stands ? luck : undefined,
    anger: stands ? anger : undefined,
    record: stands ? record : undefined,
    timeout: stands ? timeout : undefined,
    luckstone: punished || contest || luckstone !== "none" ? luckstone : undefined,
    level: gifted || contest ? level : undefined,
    gifts: gifted ? gifts : undefined,
    artifacts: gifted ? artifacts.count : undefined,
    turn: contest || verdict === "converted" ? turn : undefined,
  };
}

export const inGoodStanding = ({ verdict }: OfferingOutcome): boolean =>
  verdict === "artifact" || verdict === "favor" || verdict === "luck";
