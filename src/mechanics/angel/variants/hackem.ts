import type { GuardianRules } from "../rules.ts";
import { spawn } from "../spawn.ts";

/** minion.c gain_guardian_angel makes it as any Angel, so it may be another god's minion and bear no artifact. */
export const gearOfAnyAngel: GuardianRules["gear"] = (hero, rules, dice) => spawn(hero, rules, dice).values;
