// The prayer timeout: pray.c pleased and zap.c makewish.

import type { Hero } from "../../hero/hero.ts";
import { type Amount, between, d, type Quantity } from "../../odds/amount.ts";
import { Tail } from "../../odds/tail.ts";
import { type GodRules, timeoutAfterGift } from "../gods/rules.ts";
import type { Standing } from "../gods/standing.ts";
import { timeoutAfterWrath } from "../gods/wrath.ts";
import type { Audience } from "./audience.ts";
import type { Plight } from "./trouble.ts";

export const OCCASIONS = ["start", "prayer", "gift", "wrath"] as const;
export const PRAYER_STATUS = [
  "crowned",
  "demigod",
  "undead",
  "demon",
  "abused",
  "idol",
  "female",
  "converted",
] as const;
const STARTING_TIMEOUT = Tail.of(between(300, 300));

/** What a prayer's timeout depends on. */
export interface History extends Pick<Hero, "level" | "turn"> {
  /** The prayers that have cured hunger, this one included. */
  readonly fed: number;
}

export interface TimeoutRules extends GodRules {
  /** What a prayer late in a very long game adds to the timeout. */
  readonly lateness: (turn: number) => number;
  /** What a habit of praying for food adds, in a game that counts it. */
  readonly hungerPenalty?: (fed: number) => Quantity;
  /** What wishes add, in a game whose gods notice them. */
  readonly wishPenalty?: (wishes: number) => Quantity;
}

export const pastTurn100000 = (turn: number): number => Math.max(0, Math.floor((turn - 100_000) / 100));

/** Each wish adds 50 to 149. */
export const noticedWishes = (wishes: number): Amount => d(wishes, 100).plus(49 * wishes);

/** `honors` counts being crowned and being a demigod. With both, one roll is doubled. */
export function timeoutAfterPrayer({ level, turn, fed }: History, honors: number, rules: TimeoutRules): Tail {
  const { rnz } = rules.random;
  const usual = rnz(350, level);
  const late = rules.lateness(turn);
  const penalty = rules.hungerPenalty?.(fed) ?? 0;
  if (!honors) return usual.plus(late).plus(penalty);
  return rnz(1000, level).times(honors).plus(late).plus(usual.plus(penalty));
}

/** Its `turn` is that on which the timeout was set. */
export interface Prayer
  extends Omit<Standing, "timeout">,
    Plight,
    Audience,
    History,
    Pick<Hero, "gifts" | "artifacts"> {
  readonly after: (typeof OCCASIONS)[number];
  readonly since: number;
  /** Made since the timeout was set, all on one turn. */
  readonly wishes: number;
  readonly sinceWish: number;
  readonly status: ReadonlySet<(typeof PRAYER_STATUS)[number]>;
}

export const honorsOf = (status: ReadonlySet<string>): number =>
  Number(status.has("crowned")) + Number(status.has("demigod"));

function timeoutSet(prayer: Prayer, rules: TimeoutRules): Tail {
  const { after, level, status } = prayer;
  if (after === "start") return STARTING_TIMEOUT;
  if (after === "gift") return timeoutAfterGift(prayer, rules);
  if (after === "wrath") return timeoutAfterWrath(level, rules.random);
  return timeoutAfterPrayer(prayer, honorsOf(status), rules);
}

/** The timeout as it last rose, and the turns for which it has run down since. */
export interface Countdown {
  readonly set: Tail;
  readonly elapsed: number;
}

/** Wishes add to what was left, even if that was 0. */
export function countdownOf(prayer: Prayer, rules: TimeoutRules): Countdown {
  const { since, wishes, sinceWish } = prayer;
  const set = timeoutSet(prayer, rules);
  if (!wishes || !rules.wishPenalty) return { set, elapsed: since };
  const left = set.plus(sinceWish - since).atLeast(0);
  return { set: left.plus(rules.wishPenalty(wishes)), elapsed: sinceWish };
}
