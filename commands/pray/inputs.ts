// Which values bore on an answer.
import type { Context } from "../../src/command/define.ts";
import { hasForm } from "../../src/mechanics/pray/audience.ts";
import type { SafePrayer } from "../../src/mechanics/pray/boon.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import type { Prayer } from "../../src/mechanics/pray/timeout.ts";
import type { Card } from "../../src/reply/card.ts";
import type { PrayerQuestion } from "./prayer.ts";

type Inputs = Card["inputs"];

export function safetyInputs(question: PrayerQuestion, prayer: Prayer, context: Context<PrayerRules>): Inputs {
  const { rules, origin } = context;
  const { since, after, luck, luckstone, anger, record, place, wishes, level, gifts, artifacts } = prayer;
  const movesGiftTimeout = (gifts: number, count: number): boolean =>
    after === "gift" &&
    rules.gifts.usualTimeout({ gifts, artifacts: { names: artifacts.names, count } }) !==
      rules.gifts.usualTimeout(prayer);
  const hasOddForm = hasForm(prayer, "undead", rules) || hasForm(prayer, "demon", rules);
  const isSpecial = prayer.row || rules.nature(prayer) || rules.reach(prayer) || rules.inattention(prayer).possible;
  return {
    since,
    turn: question.turn,
    now: question.now,
    after,
    luck,
    luckstone,
    anger,
    record,
    place,
    altar: question.altar,
    wishes: rules.wishPenalty && wishes,
    "since-wish": wishes ? prayer.sinceWish : undefined,
    fed: after === "prayer" && rules.hungerPenalty ? prayer.fed : undefined,
    trouble: origin("trouble") === "default" ? undefined : prayer.trouble,
    level: after !== "start" || prayer["max-hp"] !== undefined ? level : undefined,
    gifts: movesGiftTimeout(gifts + 1, artifacts.count) ? gifts : undefined,
    artifacts: movesGiftTimeout(gifts, artifacts.count + 1) ? artifacts.count : undefined,
    alignment: prayer.altar || hasOddForm || isSpecial ? prayer.alignment : undefined,
    role: isSpecial ? prayer.role?.name : undefined,
    race: isSpecial ? prayer.race?.name : undefined,
  };
}

export function boonInputs(prayer: SafePrayer, rules: PrayerRules): Inputs {
  const { luck, luckstone, record, where, level, role, race } = prayer;
  const isSpecial = rules.manner(prayer).curses || !rules.getsBooks(prayer) || rules.inattention(prayer).possible;
  const named = isSpecial && { role: role?.name, race: race?.name };
  return { luck, luckstone, record, where, level, fed: rules.hungerPenalty && prayer.fed, ...named };
}
