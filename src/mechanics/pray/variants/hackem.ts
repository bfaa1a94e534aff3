// pray.c in_trouble and pleased.
import { Chance } from "../../../odds/chance.ts";
import type { PrayerRules } from "../rules.ts";
import { INFIDELS, isCaveman } from "./evilhack.ts";

export const HACKEM = {
  ...INFIDELS,
  ownStatus: ["idol"],
  inattention: (hero) => (isCaveman(hero) ? Chance.of(1, 10) : Chance.NEVER),
  getsBooks: (hero) => !isCaveman(hero),
} satisfies Partial<PrayerRules>;
