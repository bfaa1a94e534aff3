import type { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Item } from "../../tables/rows.ts";
import type { RandomRules } from "../random/random.ts";
import { type Message, message } from "../shared/message.ts";
import type { Forcer } from "./force.ts";
import type { Picker } from "./unlock.ts";

export const LOCKS = ["door", "box"] as const;
export type Lock = (typeof LOCKS)[number];

/** The game gives up on a lock after this many turns (lock.c picklock, forcelock). */
export const PATIENCE = 50;

export type Result = "open" | "shattered" | "shut" | "broke" | "destroyed";
export type Tried = Outcome<{ readonly result: Result; readonly tries: number }>;
export type Worked = Outcome<{ readonly result: Result; readonly turns: number }>;

export const openOrShut = (gives: Chance): Odds<Result> =>
  Odds.yesOrNo(gives.reduced()).map((opens) => (opens === "yes" ? "open" : "shut"));

export interface DoorRules {
  readonly random: RandomRules;
  /** What a kick that fails may print. */
  readonly thuds: readonly [Message, ...Message[]];
  /** Where a tool can snap before the first turn at a lock. */
  readonly snaps?: (picker: Picker) => { readonly chance: Chance; readonly says: Message };
  /** The weapon skills that pry, and do not bash. */
  readonly blades: readonly string[];
  readonly isTooLimp: (flail: Item) => boolean;
  /** The chance in percent, each turn, of forcing a box with a weapon whose large damage die has these sides. */
  readonly forcesBox: (sides: number, forcer: Forcer) => number;
  /** Where a door can be forced at all. */
  readonly forcesDoor?: { readonly percent: DoorRules["forcesBox"]; readonly says: (pries: boolean) => string };
}

const HELD = "The door held. Kick again, unless it is a shop's or in Minetown.";
const UNLOCKED = "It is unlocked.";

export const THUDS = {
  whammm: message("WHAMMM!!!", HELD),
  softer: message("Whammm!!", HELD),
  thwack: message("Thwack!!", HELD),
} as const;

export const DOOR_MESSAGES = {
  crashes: message("As you kick the door, it crashes open!", "The door is broken, and cannot be closed again."),
  shatters: message("As you kick the door, it shatters to pieces!", "The door is gone. It takes Strength above 18."),
  opens: message("The door opens.", "The door is open."),
  resists: message("The door resists!", "It is stuck, not locked. Try again."),
} as const;

export const LOCK_MESSAGES = {
  picked: message("You succeed in picking the lock.", UNLOCKED),
  door: message("You succeed in unlocking the door.", UNLOCKED),
  box: message("You succeed in unlocking the box.", UNLOCKED),
  forced: message("You succeed in forcing the lock.", "The box is unlocked, and its lock is broken."),
  destroyed: message(
    "In fact, you've totally destroyed the {item}.",
    "Bashing destroys a box 1 time in 3, with its potions and about a third of the rest.",
  ),
  broke: message("Your {item} broke!", "If you were forcing a lock, the blade snapped and is gone."),
  gaveUp: message(
    "You give up your attempt to force the lock.",
    "50 turns passed, or you lost the use of your weapon.",
  ),
} as const;
