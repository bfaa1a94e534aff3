// What a safe prayer grants a hero in no trouble: pray.c pleased.

import { totalLuck } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { present } from "../../lists.ts";
import type { Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { type Message, say } from "../shared/message.ts";
import type { Petitioner } from "./audience.ts";
import { FORGOTTEN, PRAYER_MESSAGES } from "./messages.ts";
import { type History, honorsOf, type TimeoutRules, timeoutAfterPrayer } from "./timeout.ts";
import type { TroubleRules } from "./trouble.ts";

export const BOON_STATUS = ["crowned", "demigod", "tune-known", "abused"] as const;
export const SPOTS = ["floor", "altar", "temple"] as const;
export const CROWNING = { luck: 10, record: 20 } as const;

export type Boon = "none" | "weapon" | "golden glow" | "tune" | "uncurse" | "intrinsic" | "spellbook" | "crowning";

export interface SafePrayer extends Petitioner, History, Pick<Hero, "luck" | "luckstone" | "record"> {
  readonly where: (typeof SPOTS)[number];
  readonly status: ReadonlySet<(typeof BOON_STATUS)[number]>;
}

export type BoonOutcome = Outcome<{ readonly boon: Boon; readonly timeout: Quantity }> & Pick<Manner, "curses">;

/** How a god shows favor. */
export interface Manner {
  readonly opening: Message;
  readonly signs: Readonly<Partial<Record<Boon, readonly Message[]>>>;
  /** Gear is cursed where another god would bless or uncurse it. */
  readonly curses: boolean;
}

export interface BoonRules {
  readonly manner: (hero: Petitioner) => Manner;
  readonly getsBooks: (hero: Petitioner) => boolean;
}

export const BLESSINGS: Manner = {
  opening: PRAYER_MESSAGES.shimmering,
  signs: {
    weapon: [PRAYER_MESSAGES.weapon],
    "golden glow": [PRAYER_MESSAGES.goldenGlow],
    tune: [PRAYER_MESSAGES.tune],
    uncurse: [PRAYER_MESSAGES.aura],
    intrinsic: [PRAYER_MESSAGES.intrinsic],
  },
  curses: false,
};

export function favorChance(prayer: SafePrayer): Chance {
  const { record, where } = prayer;
  const luck = totalLuck(prayer);
  if (record >= 14) return Chance.ALWAYS;
  if (record < 4 || where === "floor") return Chance.NEVER;
  return where === "temple" ? Chance.of(luck, luck + 4) : Chance.of(luck - 1, luck + 3);
}

/** Every two points of Luck unlock one more. */
function favorsWithin(prayer: SafePrayer): Boon[] {
  const { record, status } = prayer;
  const highest = record >= CROWNING.record && !status.has("crowned") ? "crowning" : "spellbook";
  const hint = status.has("tune-known") ? "golden glow" : "tune";
  const all: Boon[] = ["none", "weapon", "golden glow", hint, "uncurse", "intrinsic", "spellbook", highest, highest];
  return all.slice(0, 3 + Math.floor(totalLuck(prayer) / 2));
}

export function pray(prayer: SafePrayer, rules: TimeoutRules & TroubleRules & BoonRules, dice: Dice): BoonOutcome {
  const { record, status } = prayer;
  const isDue = dice.happens(favorChance(prayer));
  const isForgotten = isDue && dice.happens(rules.inattention(prayer));
  const drawn = isDue && !isForgotten ? dice.among(favorsWithin(prayer)) : "none";
  const boon = drawn === "spellbook" && !rules.getsBooks(prayer) ? "none" : drawn;
  const { opening, signs, curses } = rules.manner(prayer);
  const mood = PRAYER_MESSAGES[record >= 14 ? "wellPleased" : record >= 4 ? "pleased" : "satisfied"];
  const says = present([opening, mood, isForgotten && FORGOTTEN, ...(signs[boon] ?? [])]).map((line) =>
    say(line, { god: prayer.alignment === "unaligned" ? "Moloch" : "your god", item: "weapon" }),
  );
  const timeout = timeoutAfterPrayer(prayer, honorsOf(status) + Number(boon === "crowning"), rules);
  return { says, values: { boon, timeout }, curses };
}
