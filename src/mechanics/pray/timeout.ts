// The prayer timeout: pray.c pleased and zap.c makewish.

import type { Alignment, Hero } from "../../hero/hero.ts";
import { d } from "../../odds/amount.ts";
import { Sum } from "../../odds/tail.ts";
import type { GodRules } from "../gods/rules.ts";
import { timeoutAfterGift } from "../gods/rules.ts";
import type { God, Place, Standing } from "../gods/standing.ts";
import { timeoutAfterWrath } from "../gods/wrath.ts";
import type { Plight, TroubleRules } from "./trouble.ts";

export const OCCASIONS = ["start", "prayer", "gift", "wrath"] as const;
export const PRAYER_STATUS = ["crowned", "demigod", "undead", "demon"] as const;
const STARTING_TIMEOUT = 300;

export interface PrayerRules extends GodRules, TroubleRules {
  /** What a prayer late in a very long game adds to the timeout. */
  readonly lateness: (turn: number) => number;
  readonly demonsMayPrayTo: Alignment;
  /** The record lost on Moloch's altar, where he only laughs. Without it, he is just another god. */
  readonly molochsMockery?: number;
}

/** `honors` counts being crowned and being a demigod. With both, one roll is doubled. */
export function timeoutAfterPrayer(level: number, honors: number, turn: number, rules: PrayerRules): Sum {
  const { rnz } = rules.random;
  const extra = honors === 2 ? rnz(1000, level).times(2) : honors ? rnz(1000, level) : 0;
  return new Sum(rnz(350, level).plus(rules.lateness(turn)), extra);
}

export interface Prayer extends Omit<Standing, "timeout">, Plight, Pick<Hero, "gifts" | "artifacts"> {
  readonly after: (typeof OCCASIONS)[number];
  readonly since: number;
  /** Made since the timeout was set, all on one turn. */
  readonly wishes: number;
  readonly sinceWish: number;
  /** The one that the hero stands on. */
  readonly altar?: God;
  readonly place: Place;
  /** The turn on which the timeout was set. */
  readonly turn: number;
  readonly status: ReadonlySet<(typeof PRAYER_STATUS)[number]>;
}

export const honorsOf = (status: ReadonlySet<string>): number =>
  Number(status.has("crowned")) + Number(status.has("demigod"));

function timeoutSet(prayer: Prayer, rules: PrayerRules): Sum {
  const { after, level, status, turn } = prayer;
  if (after === "start") return new Sum(STARTING_TIMEOUT, 0);
  if (after === "gift") return new Sum(timeoutAfterGift(prayer, rules), 0);
  if (after === "wrath") return new Sum(timeoutAfterWrath(level, rules.random), 0);
  return timeoutAfterPrayer(level, honorsOf(status), turn, rules);
}

/** The timeout as it last rose, and the turns for which it has run down since. */
export interface Countdown {
  readonly set: Sum;
  readonly elapsed: number;
}

/** Each wish adds 50 to 149 to what was left, even if that was 0. */
export function countdownOf(prayer: Prayer, rules: PrayerRules): Countdown {
  const { since, wishes, sinceWish } = prayer;
  const set = timeoutSet(prayer, rules);
  if (!wishes) return { set, elapsed: since };
  const before = since - sinceWish;
  const left = set.map(`after${before}`, (n) => Math.max(0, n - before));
  return { set: new Sum(left, d(wishes, 100).plus(49 * wishes)), elapsed: sinceWish };
}
