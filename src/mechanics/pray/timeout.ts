// The prayer timeout, and whether it is safe to pray: pray.c pleased and can_pray.

import type { Alignment, Hero } from "../../hero/hero.ts";
import { Amount, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { Sum } from "../../odds/tail.ts";
import type { GodRules } from "../gods/rules.ts";
import { timeoutAfterGift } from "../gods/rules.ts";
import { grudge, type Place, type Standing, type Trouble, timeoutAllowed } from "../gods/standing.ts";
import { timeoutAfterWrath } from "../gods/wrath.ts";

export const OCCASIONS = ["start", "prayer", "gift", "wrath"] as const;
export const PRAYER_STATUS = ["crowned", "demigod", "undead", "demon"] as const;
const STARTING_TIMEOUT = 300;

export interface PrayerRules extends GodRules {
  /** What a prayer late in a very long game adds to the timeout. */
  readonly lateness: (turn: number) => number;
  readonly demonsMayPrayTo: Alignment;
}

/** `honors` counts being crowned and being a demigod. With both, one roll is doubled. */
export function timeoutAfterPrayer(level: number, honors: number, turn: number, rules: PrayerRules): Sum {
  const { rnz } = rules.random;
  const extra = honors === 2 ? rnz(1000, level).times(2) : honors ? rnz(1000, level) : 0;
  return new Sum(rnz(350, level).plus(rules.lateness(turn)), extra);
}

export interface Prayer extends Omit<Standing, "timeout">, Pick<Hero, "level" | "gifts" | "artifacts"> {
  readonly after: (typeof OCCASIONS)[number];
  readonly since: number;
  readonly trouble: Trouble;
  readonly place: Place;
  /** The turn on which the timeout was set. */
  readonly turn: number;
  readonly status: ReadonlySet<(typeof PRAYER_STATUS)[number]>;
}

export const honorsOf = (status: ReadonlySet<string>): number =>
  Number(status.has("crowned")) + Number(status.has("demigod"));

export function timeoutSet(prayer: Prayer, rules: PrayerRules): Sum {
  const { after, level, status, turn } = prayer;
  if (after === "start") return new Sum(STARTING_TIMEOUT, 0);
  if (after === "gift") return new Sum(timeoutAfterGift(prayer, rules), 0);
  if (after === "wrath") return new Sum(timeoutAfterWrath(level, rules.random), 0);
  return timeoutAfterPrayer(level, honorsOf(status), turn, rules);
}

/** Why no amount of waiting would help, if none would. */
export function obstacle(prayer: Prayer, rules: PrayerRules): string | undefined {
  const { status, alignment, place } = prayer;
  if (status.has("demon") && alignment !== rules.demonsMayPrayTo)
    return `a demon can pray only if ${rules.demonsMayPrayTo}`;
  if (status.has("undead") && alignment === "lawful") return "a lawful god rejects the undead";
  return grudge(prayer, place);
}

/** The chance that a prayer is heard once the timeout is low enough. */
export function welcome(prayer: Prayer, rules: PrayerRules): Chance {
  if (obstacle(prayer, rules)) return Chance.NEVER;
  return prayer.status.has("undead") && prayer.alignment === "neutral" ? Chance.of(9, 10) : Chance.ALWAYS;
}

export type SafetyOutcome = Outcome<{ readonly safe: "yes" | "no"; readonly timeout: Quantity }>;

export function tryPrayer(prayer: Prayer, set: Sum, rules: PrayerRules, dice: Dice): SafetyOutcome {
  const { since, trouble, luckstone } = prayer;
  const limit = since + timeoutAllowed(trouble, luckstone);
  const inTime = dice.happens(set.chanceAtMost(limit));
  const timeout = new Amount(`(${set.text})${inTime ? "<=" : ">"}${limit}-${since}`, () =>
    set
      .odds()
      .where((n) => n <= limit === inTime)
      .map((n) => Math.max(0, n - since)),
  );
  return { says: [], values: { safe: yesNo(inTime && dice.happens(welcome(prayer, rules))), timeout } };
}
