// What a safe prayer grants a hero in no trouble: pray.c pleased.

import { totalLuck } from "../../hero/derive.ts";
import type { Hero } from "../../hero/hero.ts";
import { present } from "../../lists.ts";
import type { Quantity } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import type { Outcome } from "../../odds/outcome.ts";
import { type Message, message, say } from "../shared/message.ts";
import type { PrayerRules } from "./timeout.ts";
import { honorsOf, timeoutAfterPrayer } from "./timeout.ts";

const HEARD = "Your prayer was safe, and your prayer timeout is set anew, to about 350.";

export const PRAYER_MESSAGES = {
  shimmering: message("You are surrounded by a shimmering light.", `${HEARD} Nothing can hurt you while you pray.`),
  wellPleased: message("You feel that {god} is well-pleased.", `${HEARD} Your alignment record is 14 or more.`),
  pleased: message("You feel that {god} is pleased.", `${HEARD} Your alignment record is 4 to 13.`),
  satisfied: message("You feel that {god} is satisfied.", `${HEARD} Your alignment record is below 4.`),
  weapon: message("Your {item} softly glows with a light blue aura.", "Your god blessed your weapon as a favor."),
  goldenGlow: message(
    "You are surrounded by a golden glow.",
    "A favor: you are healed, and regain a lost level or gain 5 maximum HP.",
  ),
  tune: message(
    '"To enter the castle, thou must play the right tune!"',
    "A favor: a hint about the Castle's drawbridge. The next one gives the tune.",
  ),
  aura: message("You are surrounded by a light blue aura.", "A favor: your god uncursed your pack."),
  intrinsic: message(
    '"Use it wisely in my name!"',
    "A favor: telepathy, speed, stealth or protection, the first that you lack.",
  ),
} as const;

export const BOON_STATUS = ["crowned", "demigod", "tune-known"] as const;
export const SPOTS = ["floor", "altar", "temple"] as const;
export const CROWNING = { luck: 10, record: 20 } as const;

export type Boon = "none" | "weapon" | "golden glow" | "tune" | "uncurse" | "intrinsic" | "spellbook" | "crowning";

export interface SafePrayer extends Pick<Hero, "luck" | "luckstone" | "record" | "level" | "turn"> {
  readonly where: (typeof SPOTS)[number];
  readonly status: ReadonlySet<(typeof BOON_STATUS)[number]>;
}

export type BoonOutcome = Outcome<{ readonly boon: Boon; readonly timeout: Quantity }>;

const SIGNS: Readonly<Partial<Record<Boon, Message>>> = {
  weapon: PRAYER_MESSAGES.weapon,
  "golden glow": PRAYER_MESSAGES.goldenGlow,
  tune: PRAYER_MESSAGES.tune,
  uncurse: PRAYER_MESSAGES.aura,
  intrinsic: PRAYER_MESSAGES.intrinsic,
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

export function pray(prayer: SafePrayer, rules: PrayerRules, dice: Dice): BoonOutcome {
  const { record, status } = prayer;
  const boon = dice.happens(favorChance(prayer)) ? dice.among(favorsWithin(prayer)) : "none";
  const mood = PRAYER_MESSAGES[record >= 14 ? "wellPleased" : record >= 4 ? "pleased" : "satisfied"];
  const says = present([PRAYER_MESSAGES.shimmering, mood, SIGNS[boon]]).map((line) =>
    say(line, { god: "your god", item: "weapon" }),
  );
  return {
    says,
    values: {
      boon,
      timeout: timeoutAfterPrayer(prayer.level, honorsOf(status) + Number(boon === "crowning"), prayer.turn, rules),
    },
  };
}
