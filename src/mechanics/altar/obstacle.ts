import { stoneLuck } from "../../hero/derive.ts";
import { range } from "../../lists.ts";
import { withArticle } from "../../words.ts";
import { giftBar, LOWEST_GIFT_LEVEL, nextGift } from "../gods/gifts.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { angerRelief, luckAfterOffering } from "../sacrifice/value.ts";
import { type Goal, wantsGift } from "./goal.ts";
import type { AltarRules } from "./rules.ts";

/** Says that the corpse is too weak, and which ordinary one would do, unless it passes the test. */
function tooWeak(what: string, value: number, passes: (value: number) => boolean): string | undefined {
  if (passes(value)) return undefined;
  return `this corpse is too weak ${what}; it takes difficulty ${range(1, 50).find((difficulty) => passes(difficulty + 1))} or more`;
}

function artifactObstacle(name: string, offering: Offering, value: number): string | undefined {
  const gift = offering.giftPool.find((candidate) => candidate.name === name);
  if (!gift) return `${name} is never a sacrifice gift`;
  const bar = giftBar(gift, offering, value);
  if (bar === "exists") return `${name} already exists`;
  if (bar === "race") return `${name} is never given to ${withArticle(offering.race.name)}`;
  if (bar === "role") return `${name} is never given to ${withArticle(offering.role.name)}`;
  if (bar === "god")
    return gift.role === offering.role.id
      ? `${name} stayed with your first god`
      : `only a ${gift.alignment} god gives ${name}`;
  return tooWeak(`for ${name}`, value, (better) => !giftBar(gift, offering, better));
}

function giftObstacle(goal: Goal, offering: Offering, value: number, rules: AltarRules): string | undefined {
  const named = typeof goal === "string" ? undefined : artifactObstacle(goal.artifact, offering, value);
  if (named) return named;
  if (offering.level < LOWEST_GIFT_LEVEL) return `gifts start at level ${LOWEST_GIFT_LEVEL}`;
  const anyFor = (worth: number): boolean => nextGift(offering.giftPool, offering, worth, rules.gifts) !== undefined;
  if (anyFor(Number.POSITIVE_INFINITY)) return tooWeak("for any gift that is left", value, anyFor);
  return offering.gifts ? "your god has no gift left for you" : "no artifact is left that your god could give first";
}

/** Why no number of such corpses reaches the goal, if none does. */
export function obstacleTo(goal: Goal, offering: Offering, rules: AltarRules): string | undefined {
  const value = rules.worth(offering, rules);
  const { anger, alignment, luck, luckstone } = offering;
  const unmoved =
    anger > 0 && tooWeak("to lower your god's anger", value, (better) => angerRelief(better, alignment) > 0);
  if (unmoved) return unmoved;
  if (wantsGift(goal)) return giftObstacle(goal, offering, value, rules);
  if (goal === "mollify") return undefined;
  const bestLuck = (better: number): number =>
    range(0, 10).reduce((base) => luckAfterOffering(base, better, rules), luck);
  return tooWeak("to outweigh your cursed luckstone", value, (better) => bestLuck(better) + stoneLuck(luckstone) >= 0);
}
