// What praying now leads to: pray.c can_pray and prayer_done.
import { totalLuck } from "../../hero/derive.ts";
import { Amount, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { listed } from "../../words.ts";
import { type God, godOf, grudge, inGehennom, standingWith, type Trouble } from "../gods/standing.ts";
import { rnlBelow } from "../random/random.ts";
import { type Audience, hasForm } from "./audience.ts";
import type { Fault, PrayerRules } from "./rules.ts";
import type { Countdown, Prayer } from "./timeout.ts";
import { allowances, worstTrouble } from "./trouble.ts";

export type Result = Fault | "heard" | "unheard" | "ignored" | "turned" | "spurned" | "refused";

export type SafetyOutcome = Outcome<{
  readonly safe: "yes" | "no";
  readonly timeout: Quantity;
  readonly trouble: Trouble;
  readonly result: Result;
  readonly heard?: "yes" | "no";
}>;

const godAddressed = ({ altar, alignment }: Audience): God => altar ?? godOf(alignment);

const isRefused = (prayer: Prayer, rules: PrayerRules): boolean =>
  hasForm(prayer, "demon", rules) && !rules.godsOfDemons.includes(godAddressed(prayer));

export const turningChance = (prayer: Audience, rules: PrayerRules): Chance =>
  hasForm(prayer, "undead", rules) ? rules.turning(godAddressed(prayer), prayer) : Chance.NEVER;

export const isCutOff = (prayer: Prayer, rules: PrayerRules): boolean =>
  inGehennom(prayer.place) && !rules.helpsInGehennom(godAddressed(prayer), prayer);

/** Why no amount of waiting would help, if none would. */
export function obstacle(prayer: Prayer, rules: PrayerRules): string | undefined {
  const god = godAddressed(prayer);
  const isOwn = god === godOf(prayer.alignment);
  if (isRefused(prayer, rules)) {
    const welcoming = rules.godsOfDemons.map((each) => (each === "moloch" ? "Moloch" : `a ${each} god`));
    return `a demon can pray only to ${listed(welcoming, "or")}`;
  }
  if (turningChance(prayer, rules).certain)
    return `${god === "lawful" ? "a lawful god" : isOwn ? "your god" : "this altar's god"} rejects the undead`;
  if (isCutOff(prayer, rules)) return grudge(prayer, prayer.place);
  const besides = grudge(prayer, "dungeon");
  if (isOwn) return besides;
  const altar = `you are on ${god === "moloch" ? "Moloch's" : "another god's"} altar`;
  return besides ? `${altar} and ${besides}` : altar;
}

/** The chance that a prayer is safe once the timeout is low enough. */
export const welcome = (prayer: Prayer, rules: PrayerRules): Chance =>
  obstacle(prayer, rules) ? Chance.NEVER : turningChance(prayer, rules).opposite;

function resultOf(prayer: Prayer, inTime: boolean, rules: PrayerRules, dice: Dice): Result {
  const god = godAddressed(prayer);
  const luck = totalLuck(prayer);
  if (isRefused(prayer, rules)) return "refused";
  if (dice.happens(turningChance(prayer, rules)))
    return prayer.altar && rules.turningOffendsAtAltar ? "spurned" : "turned";
  const mockery = god === "moloch" ? rules.molochsMockery : undefined;
  if (isCutOff(prayer, rules)) {
    const record = prayer.record - (mockery ?? 0);
    if (record <= 0) return "wrath";
    return dice.happens(rnlBelow(1, record, luck, rules.random)) ? "ignored" : "wrath";
  }
  if (mockery) return "ignored";
  if (luck < 0 || prayer.anger > 0 || standingWith(god, prayer) < 0) return inTime ? "wrath" : rules.firstFault;
  if (!inTime) return "too soon";
  return god === godOf(prayer.alignment) ? "heard" : "ignored";
}

export function tryPrayer(prayer: Prayer, { set, elapsed }: Countdown, rules: PrayerRules, dice: Dice): SafetyOutcome {
  const trouble = worstTrouble(prayer, rules);
  const limit = elapsed + dice.pick(allowances(prayer, trouble, rules));
  const inTime = dice.happens(set.chanceAtMost(limit));
  const timeout = new Amount(`(${set.text})${inTime ? "<=" : ">"}${limit}-${elapsed}`, () =>
    set
      .odds()
      .where((n) => n <= limit === inTime)
      .map((n) => Math.max(0, n - elapsed)),
  );
  const result = resultOf(prayer, inTime, rules, dice);
  const values = { safe: yesNo(result === "heard"), timeout, trouble, result };
  const reach = rules.reach(prayer);
  if (!reach) return { says: [], values };
  const heard = dice.happens(reach);
  return { says: [], values: { ...values, result: heard ? result : "unheard", heard: yesNo(heard) } };
}
