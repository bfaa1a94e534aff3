// The prayer timeout, and whether it is safe to pray: pray.c pleased and can_pray.
import { Amount, type Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { Sum } from "../../odds/tail.ts";
import { timeoutAfterGift } from "../gods/gifts.ts";
import { grudge, type Place, type Standing, type Trouble, timeoutAllowed } from "../gods/standing.ts";
import { timeoutAfterWrath } from "../gods/wrath.ts";
import type { Alignment } from "../hero.ts";
import { rnz } from "../random.ts";

export const OCCASIONS = ["start", "prayer", "gift", "wrath"] as const;
export const PRAYER_STATUS = ["crowned", "demigod", "undead", "demon"] as const;
const STARTING_TIMEOUT = 300;

export interface PrayerRules {
  /** What a prayer late in a very long game adds to the timeout. */
  readonly lateness: (turn: number) => number;
  readonly demonsMayPrayTo: Alignment;
}

/** `honors` counts being crowned and being a demigod. With both, one roll is doubled. */
export function timeoutAfterPrayer(level: number, honors: number, turn: number, rules: PrayerRules): Sum {
  const extra = honors === 2 ? rnz(1000, level).times(2) : honors ? rnz(1000, level) : 0;
  return new Sum(rnz(350, level).plus(rules.lateness(turn)), extra);
}

export interface Petition extends Omit<Standing, "timeout"> {
  readonly after: (typeof OCCASIONS)[number];
  readonly since: number;
  readonly trouble: Trouble;
  readonly place: Place;
  readonly level: number;
  readonly turn: number;
  readonly artifacts: number;
  readonly status: ReadonlySet<(typeof PRAYER_STATUS)[number]>;
}

export const honorsOf = (status: ReadonlySet<string>): number =>
  Number(status.has("crowned")) + Number(status.has("demigod"));

export function timeoutSet({ after, level, artifacts, status, turn }: Petition, rules: PrayerRules): Sum {
  if (after === "start") return new Sum(STARTING_TIMEOUT, 0);
  if (after === "gift") return new Sum(timeoutAfterGift(artifacts, level), 0);
  if (after === "wrath") return new Sum(timeoutAfterWrath(level), 0);
  return timeoutAfterPrayer(level, honorsOf(status), turn, rules);
}

/** Why no amount of waiting would help, if none would. */
export function obstacle(petition: Petition, rules: PrayerRules): string | undefined {
  const { status, alignment, place } = petition;
  if (status.has("demon") && alignment !== rules.demonsMayPrayTo)
    return `a demon can pray only if ${rules.demonsMayPrayTo}`;
  if (status.has("undead") && alignment === "lawful") return "a lawful god rejects the undead";
  return grudge(petition, place);
}

/** The chance that a prayer is heard once the timeout is low enough. */
export function welcome(petition: Petition, rules: PrayerRules): Chance {
  if (obstacle(petition, rules)) return Chance.NEVER;
  return petition.status.has("undead") && petition.alignment === "neutral" ? Chance.of(9, 10) : Chance.ALWAYS;
}

export type SafetyOutcome = Outcome<{ readonly safe: "yes" | "no"; readonly timeout: Quantity }>;

export function tryPrayer(petition: Petition, set: Sum, rules: PrayerRules, dice: Dice): SafetyOutcome {
  const { since, trouble, luckstone } = petition;
  const limit = since + timeoutAllowed(trouble, luckstone);
  const inTime = dice.happens(set.chanceAtMost(limit));
  const timeout = new Amount(`(${set.text})${inTime ? "<=" : ">"}${limit}-${since}`, () =>
    set
      .odds()
      .where((n) => n <= limit === inTime)
      .map((n) => Math.max(0, n - since)),
  );
  return { says: [], values: { safe: yesNo(inTime && dice.happens(welcome(petition, rules))), timeout } };
}
