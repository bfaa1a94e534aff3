// What a corpse's age means, in words.
import { present } from "../../src/lists.ts";
import type { Eater, EatingRules, Serving } from "../../src/mechanics/eat/meal.ts";
import { lastUntaintedAge, surelyTaintedAge } from "../../src/mechanics/eat/rot.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { counted, withArticle } from "../../src/words.ts";

/** A serving, and the monster that left it. */
export interface Dish extends Serving {
  readonly monster: Monster;
  readonly headStart: number;
}

export interface AgeWording {
  readonly subject: string;
  /** What an undead leaves. */
  readonly origin?: string;
  readonly assuming?: string;
  readonly line?: string;
  readonly notes: readonly string[];
}

export function ageWording(dish: Dish, eater: Eater, rules: EatingRules, ageTold: boolean): AgeWording {
  const { monster, corpse, buc, age, headStart } = dish;
  const name = present([buc !== "uncursed" && buc, (headStart ? monster : corpse).name]).join(" ");
  const subject = ageTold ? `${name}, dead ${counted(age - headStart, "turn")}` : name;
  if (rules.neverRots(corpse)) return { subject, line: "It never rots.", notes: [] };
  const origin = headStart
    ? `It leaves ${withArticle(corpse.name)} corpse, already ${headStart} turns old.`
    : undefined;
  if (rules.escapesTaint(corpse, eater))
    return { subject, origin, line: "It is never tainted, though an old one can make you mildly ill.", notes: [] };
  const last = lastUntaintedAge(buc);
  const limit =
    headStart && last >= headStart
      ? `It cannot be tainted up to ${counted(last - headStart, "turn")} after the kill (age ${last}).`
      : `${headStart ? "A corpse" : "It"} cannot be tainted up to age ${last}.`;
  const notes = present([
    `It is surely tainted from age ${surelyTaintedAge(buc)}.`,
    !headStart && `A zombie's, mummy's or vampire's corpse drops ${rules.headStart} turns old: ask about that monster.`,
  ]);
  if (ageTold) return { subject, origin, line: limit, notes };
  return headStart
    ? {
        subject,
        origin,
        assuming: `If it died this turn.${last >= headStart ? ` ${limit}` : ""}`,
        line: last >= headStart ? undefined : limit,
        notes,
      }
    : { subject, assuming: "If it is fresh.", line: limit, notes };
}
