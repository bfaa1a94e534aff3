import { totalLuck } from "../../hero/derive.ts";
import { range } from "../../lists.ts";
import { explore } from "../../odds/dice.ts";
import { withArticle } from "../../words.ts";
import { giftBar } from "../gods/gifts.ts";
import type { Offering } from "../sacrifice/rules.ts";
import { angerRelief, luckAfterOffering, plainCorpse } from "../sacrifice/value.ts";
import { type Goal, restedFrom, wantsGift } from "./goal.ts";
import type { AltarRules } from "./rules.ts";

/** Says that the corpse is too weak, and which ordinary one would do, unless it passes the test. */
function tooWeak(
  what: string,
  offering: Offering,
  rules: AltarRules,
  passes: (value: number) => boolean,
): string | undefined {
  if (passes(rules.worth(offering, rules))) return undefined;
  const worthOf = (difficulty: number): number => rules.worth({ ...offering, corpse: plainCorpse(difficulty) }, rules);
  return `this corpse is too weak ${what}; it takes difficulty ${range(1, 50).find((difficulty) => passes(worthOf(difficulty)))} or more`;
}

function artifactObstacle(name: string, offering: Offering, value: number, rules: AltarRules): string | undefined {
  if (rules.barTo) return rules.barTo(name, offering);
  const gift = offering.giftPool.find((candidate) => candidate.name === name);
  if (!gift)
    return `${name} is never ${offering.tables.gifts().some((other) => other.name === name) ? "given to you" : "a sacrifice gift"}`;
  if (gift.weight?.[offering.role.id] === 0) return `${name} is never given to ${withArticle(offering.role.name)}`;
  const bar = giftBar(gift, offering, value);
  if (bar === "exists") return `${name} already exists`;
  if (bar === "race") return `${name} is never given to ${withArticle(offering.race.name)}`;
  if (bar === "role") return `${name} is never given to ${withArticle(offering.role.name)}`;
  if (bar === "god")
    return gift.role === offering.role.id
      ? `${name} stayed with your first god`
      : `only a ${gift.alignment} god gives ${name}`;
  return tooWeak(`for ${name}`, offering, rules, (better) => !giftBar(gift, offering, better));
}

/** For a game that tests the corpse after the gift roll is won. */
function tooSlight(offering: Offering, rules: AltarRules): string | undefined {
  const rested = restedFrom(offering);
  const { values } = explore((dice) => rules.offer(rested, rules, dice).verdict);
  return values.includes("artifact") ? undefined : "this corpse is too weak for any artifact";
}

function giftObstacle(goal: Goal, offering: Offering, value: number, rules: AltarRules): string | undefined {
  const named = typeof goal === "string" ? undefined : artifactObstacle(goal.artifact, offering, value, rules);
  if (named) return named;
  if (offering.level < rules.lowestGiftLevel) return `gifts start at level ${rules.lowestGiftLevel}`;
  if (offering.status.has("cracked")) return "a cracked altar gives no artifacts";
  const anyFor = (worth: number): boolean => rules.giftDraw(offering, worth, rules) !== undefined;
  if (anyFor(Number.POSITIVE_INFINITY))
    return tooWeak("for any gift that is left", offering, rules, anyFor) ?? tooSlight(offering, rules);
  return offering.gifts ? "your god has no gift left for you" : "no artifact is left that your god could give first";
}

/** Why no number of such corpses reaches the goal, if none does. */
export function obstacleTo(goal: Goal, offering: Offering, rules: AltarRules): string | undefined {
  const value = rules.worth(offering, rules);
  if (value === 0) return "this corpse is worth nothing to your god";
  const { anger, alignment, luck } = offering;
  const unmoved =
    anger > 0 && tooWeak("to lower your god's anger", offering, rules, (better) => angerRelief(better, alignment) > 0);
  if (unmoved) return unmoved;
  if (wantsGift(goal)) return giftObstacle(goal, offering, value, rules);
  if (goal === "mollify") return undefined;
  const bestLuck = (better: number): number =>
    range(0, 10).reduce((base) => luckAfterOffering(base, better, rules), luck);
  return tooWeak(
    "to outweigh your cursed luckstone",
    offering,
    rules,
    (better) => totalLuck({ ...offering, luck: bestLuck(better) }) >= 0,
  );
}
