// The camps that the planner cannot follow in some variants.
import { totalLuck } from "../../hero/derive.ts";
import type { HeroAlignment } from "../../hero/hero.ts";
import { withArticle } from "../../words.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { type Goal, wantsGift } from "./goal.ts";
import type { AltarRules, Limit } from "./rules.ts";

/** Whether corpses must be offered while a gift may come. */
export const risksGifts = (goal: Goal, rested: Offering): boolean =>
  wantsGift(goal) || (goal === "pray" && totalLuck(rested) < 0);

export const drawFor = (offering: Offering, rules: AltarRules): readonly string[] =>
  rules.giftDraw(offering, rules.worth(offering, rules), rules)?.values ?? [];

/** A named artifact is planned only if it must be the next one, whether or not `favors` are counted first. */
export const onlyIfNext =
  (reason: string, favors: readonly number[]): Limit =>
  (goal, rested, rules) => {
    if (typeof goal === "string") return undefined;
    const draws = favors.flatMap((more) => drawFor({ ...rested, gifts: rested.gifts + more }, rules));
    if (draws.every((name) => name === goal.artifact)) return undefined;
    return `${goal.artifact} is not sure to be your next artifact, and ${reason}. Ask for goal:gift; /sacrifice shows which one may come`;
  };

/** A god may turn these races as undead (pray.c can_pray), unless the hero is `spared`. */
export const livingPrayers =
  (undead: readonly string[], spared?: HeroAlignment): Limit =>
  (goal, { race, alignment }) =>
    goal === "pray" && undead.includes(race.name) && alignment !== spared
      ? `${withArticle(race.name)}'s prayer can fail for reasons that no corpse mends. Ask /pray safe`
      : undefined;

/** pray.c in_trouble */
export const heededTrouble =
  (isIgnored: (offering: Offering) => boolean = () => true): Limit =>
  (goal, rested) =>
    goal === "pray" && rested.luckstone === "cursed" && rested.role.name === "Caveman" && isIgnored(rested)
      ? "a Caveman's god may overlook the cursed luckstone, and then wants timeout 0. Ask /pray safe"
      : undefined;

export const roomForRecord: Limit = (goal, { recordCap }) =>
  goal !== "mollify" && recordCap < 0 ? "your record's cap may still be below 0, and only time lifts it" : undefined;

export const coveredOffering: Limit = (goal, rested, rules) => {
  const uncovered = risksGifts(goal, rested) && rules.uncovered?.(rested, rules);
  return uncovered ? `it does not cover ${uncovered}` : undefined;
};
