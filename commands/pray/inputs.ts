// Which of the values that only some games look at bore on an answer.
import type { Context } from "../../src/command/define.ts";
import { timeoutAfterGift } from "../../src/mechanics/gods/rules.ts";
import { hasForm, type Petitioner } from "../../src/mechanics/pray/audience.ts";
import type { SafePrayer } from "../../src/mechanics/pray/boon.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import type { Prayer } from "../../src/mechanics/pray/timeout.ts";
import type { Card } from "../../src/reply/card.ts";

type Inputs = Card["inputs"];

export function giftInputs(prayer: Prayer, rules: PrayerRules): Inputs {
  const { gifts, artifacts } = prayer;
  const moves = (change: Partial<Prayer>): boolean =>
    timeoutAfterGift({ ...prayer, ...change }, rules).text !== timeoutAfterGift(prayer, rules).text;
  return {
    ...(moves({ gifts: gifts + 1 }) && { gifts }),
    ...(moves({ artifacts: { ...artifacts, count: artifacts.count + 1 } }) && { artifacts: artifacts.count }),
  };
}

const named = ({ role, race }: Petitioner): Inputs => ({ role: role?.name, race: race?.name });

export function characterInputs(prayer: Prayer, { rules }: Context<PrayerRules>): Inputs {
  const { altar, alignment } = prayer;
  const hasOddForm = hasForm(prayer, "undead", rules) || hasForm(prayer, "demon", rules);
  const isSpecial = prayer.row || rules.nature(prayer) || rules.reach(prayer) || rules.inattention(prayer).possible;
  return { ...((altar || hasOddForm || isSpecial) && { alignment }), ...(isSpecial && named(prayer)) };
}

export function boonInputs(prayer: SafePrayer, rules: PrayerRules): Inputs {
  const isSpecial = rules.manner(prayer).curses || !rules.getsBooks(prayer) || rules.inattention(prayer).possible;
  return { ...(isSpecial && named(prayer)), ...(rules.hungerPenalty && { fed: prayer.fed }) };
}
