import type { coveredCharacter } from "../gods/worshippers.ts";
import type { AudienceRules } from "./audience.ts";
import type { BoonRules } from "./boon.ts";
import type { PRAYER_STATUS, TimeoutRules } from "./timeout.ts";
import type { TroubleRules } from "./trouble.ts";

export type Fault = "too soon" | "wrath";

export interface PrayerRules extends TimeoutRules, TroubleRules, AudienceRules, BoonRules {
  /** The words of `status` that only some games have. */
  readonly ownStatus: readonly (typeof PRAYER_STATUS)[number][];
  /** For a game in which only some characters are covered, and one is always needed. */
  readonly characterIn?: typeof coveredCharacter;
  /** What a prayer comes to that is both too soon and made in disfavor. */
  readonly firstFault: Fault;
  /** The Luck that praying too soon costs, each as likely. */
  readonly hasteCosts: readonly number[];
  /** A god who rejects the undead on an altar is also angered. */
  readonly turningOffendsAtAltar: boolean;
  /** The record lost on Moloch's altar, where he only laughs. Without it, he is just another god. */
  readonly molochsMockery?: number;
}
