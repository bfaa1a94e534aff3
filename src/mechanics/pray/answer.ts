// What praying now leads to: pray.c can_pray and prayer_done.
import { totalLuck } from "../../hero/derive.ts";
import { Amount, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { type God, godOf, grudge, inGehennom, standingWith, type Trouble, timeoutAllowed } from "../gods/standing.ts";
import { rnl } from "../random/random.ts";
import type { Countdown, Prayer, PrayerRules } from "./timeout.ts";
import { worstTrouble } from "./trouble.ts";

export type Result = "heard" | "too soon" | "wrath" | "ignored" | "turned" | "refused";

export type SafetyOutcome = Outcome<{
  readonly safe: "yes" | "no";
  readonly timeout: Quantity;
  readonly trouble: Trouble;
  readonly result: Result;
}>;

const godAddressed = ({ altar, alignment }: Prayer): God => altar ?? godOf(alignment);

const isRefused = (prayer: Prayer, rules: PrayerRules): boolean =>
  prayer.status.has("demon") && godAddressed(prayer) !== rules.demonsMayPrayTo;

function turningChance(prayer: Prayer): Chance {
  if (!prayer.status.has("undead") || inGehennom(prayer.place)) return Chance.NEVER;
  const god = godAddressed(prayer);
  return god === "lawful" ? Chance.ALWAYS : god === "neutral" ? Chance.of(1, 10) : Chance.NEVER;
}

/** Why no amount of waiting would help, if none would. */
export function obstacle(prayer: Prayer, rules: PrayerRules): string | undefined {
  const { alignment, place } = prayer;
  const god = godAddressed(prayer);
  if (isRefused(prayer, rules)) return `a demon can pray only to a ${rules.demonsMayPrayTo} god`;
  if (turningChance(prayer).certain) return "a lawful god rejects the undead";
  if (god === alignment || inGehennom(place)) return grudge(prayer, place);
  const altar = `you are on ${god === "moloch" ? "Moloch's" : "another god's"} altar`;
  const besides = grudge(prayer, place);
  return besides ? `${altar} and ${besides}` : altar;
}

/** The chance that a prayer is heard once the timeout is low enough. */
export const welcome = (prayer: Prayer, rules: PrayerRules): Chance =>
  obstacle(prayer, rules) ? Chance.NEVER : turningChance(prayer).opposite;

function resultOf(prayer: Prayer, inTime: boolean, rules: PrayerRules, dice: Dice): Result {
  const god = godAddressed(prayer);
  const luck = totalLuck(prayer);
  if (isRefused(prayer, rules)) return "refused";
  if (dice.happens(turningChance(prayer))) return "turned";
  const mockery = god === "moloch" ? rules.molochsMockery : undefined;
  if (inGehennom(prayer.place)) {
    const record = prayer.record - (mockery ?? 0);
    if (record <= 0) return "wrath";
    const roll = rnl(record, luck, rules.random).odds();
    return dice.happens(roll.chance((n) => n === 0)) ? "ignored" : "wrath";
  }
  if (mockery) return "ignored";
  if (!inTime) return "too soon";
  if (luck < 0 || prayer.anger > 0 || standingWith(god, prayer) < 0) return "wrath";
  return god === prayer.alignment ? "heard" : "ignored";
}

export function tryPrayer(prayer: Prayer, { set, elapsed }: Countdown, rules: PrayerRules, dice: Dice): SafetyOutcome {
  const trouble = worstTrouble(prayer, rules);
  const limit = elapsed + timeoutAllowed(trouble, prayer.luckstone);
  const inTime = dice.happens(set.chanceAtMost(limit));
  const timeout = new Amount(`(${set.text})${inTime ? "<=" : ">"}${limit}-${elapsed}`, () =>
    set
      .odds()
      .where((n) => n <= limit === inTime)
      .map((n) => Math.max(0, n - elapsed)),
  );
  const result = resultOf(prayer, inTime, rules, dice);
  return { says: [], values: { safe: yesNo(result === "heard"), timeout, trouble, result } };
}
