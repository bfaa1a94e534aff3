// SLASH'EM's tools snap, and its doors can be forced: lock.c pick_lock, doforce and forcedoor.

import { Chance } from "../../../odds/chance.ts";
import { type Message, message } from "../../shared/message.ts";
import type { DoorRules, Lock } from "../rules.ts";
import type { Picker, Unlocker } from "../unlock.ts";

const GONE = "The tool is gone. A blessed one never breaks.";
const pick = message("You break your pick!", GONE);

const SNAPS: Readonly<Record<Unlocker, Readonly<Record<Lock, Message>>>> = {
  key: {
    door: message("Your key wasn't designed for this door and broke!", GONE),
    box: message("Your key didn't quite fit the lock and snapped!", GONE),
  },
  "lock pick": { door: pick, box: pick },
  "credit card": {
    door: message("You break your card off in the door!", GONE),
    box: message("Your credit card breaks in half!", GONE),
  },
};
const pried = message("You succeed in prying open the door.", "The door is broken, and cannot be closed again.");
const bashed = message("You succeed in breaking down the door.", "The door is gone.");

export const SLASHEM_MESSAGES = [
  ...Object.values(SNAPS.key),
  pick,
  ...Object.values(SNAPS["credit card"]),
  pried,
  bashed,
];

function snapsOneIn({ tool, lock, role }: Picker): number {
  if (tool === "key") return 15;
  if (tool === "lock pick") return role.id === "rogue" ? 40 : 30;
  return role.id === "tourist" && lock === "door" ? 30 : 20;
}

export const slashem: Partial<DoorRules> = {
  snaps: (picker) => ({
    chance: picker.buc === "blessed" ? Chance.NEVER : Chance.of(1, snapsOneIn(picker)),
    says: SNAPS[picker.tool][picker.lock],
  }),
  forcesBox: (sides, { enchantment }) => 2 * (sides + enchantment),
  forcesDoor: {
    percent: (sides, { enchantment }) => sides + enchantment + 1,
    says: (pries) => (pries ? pried : bashed).text,
  },
};
