import type { Gift } from "../../tables/rows.ts";
import { canPray, type Standing } from "../gods/standing.ts";
import type { OfferingOutcome } from "../sacrifice/outcome.ts";
import type { Offering } from "../sacrifice/rules.ts";

export const PLAIN_GOALS = ["gift", "mollify", "pray"] as const;

/** One of the plain goals, or the name of an artifact. */
export type Goal = (typeof PLAIN_GOALS)[number] | { readonly artifact: string };

export const wantsGift = (goal: Goal): boolean => goal !== "mollify" && goal !== "pray";

export function isMet(goal: Goal, standing: Standing, gift?: string): boolean {
  if (goal === "mollify") return standing.anger === 0;
  if (goal === "pray") return canPray(standing, "dungeon");
  return gift !== undefined && (goal === "gift" || goal.artifact === gift);
}

/** A gift leaves the pool, counts twice against the next one, and unrestricts its skill. */
export function afterGift(
  offering: Offering,
  { name, sameSkillAs = [] }: Pick<Gift, "name" | "sameSkillAs">,
): Offering {
  const { gifts, artifacts, unrestricted = [] } = offering;
  return {
    ...offering,
    gifts: gifts + 1,
    artifacts: { count: artifacts.count + 1, names: [...artifacts.names, name] },
    unrestricted: [...unrestricted, ...sameSkillAs],
  };
}

/** The state in which the next corpse is offered. */
export function nextOffering(offering: Offering, { verdict, values }: OfferingOutcome, timeout: number): Offering {
  const { luck, anger, record } = values;
  const gift =
    verdict === "artifact" && (offering.giftPool.find(({ name }) => name === values.gift) ?? { name: values.gift });
  const next = gift ? afterGift(offering, gift) : offering;
  const status = values.cracked === "yes" ? new Set([...next.status, "cracked" as const]) : next.status;
  return { ...next, luck, anger, record, timeout, status, gifts: values.gifts ?? next.gifts };
}

/** The hero once every debt is paid and bad Luck is mended. */
export const restedFrom = (offering: Offering): Offering => ({
  ...offering,
  anger: 0,
  timeout: 0,
  record: Math.max(0, offering.record),
  luck: Math.max(0, offering.luck),
});
