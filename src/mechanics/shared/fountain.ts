// What dipping and quaffing have in common: fountain.c dowaterdemon, dowaternymph, dowatersnakes and dryup.
import { Chance } from "../../odds/chance.ts";
import type { Dice } from "../../odds/dice.ts";
import { type Message, message } from "./message.ts";

export const FOUNTAIN_MESSAGES = {
  dried: message("The fountain dries up!", "A fountain dries up after 1 use in 3. Find another."),
  demon: message(
    "You unleash a water demon!",
    "A dangerous demon that can call others. Leave, unless it grants a wish.",
  ),
  nymph: message("You attract a water nymph!", "She will steal from you. Kill her from afar, or leave."),
  snakes: message("An endless stream of snakes pours forth!", "Two to six poisonous water moccasins surround you."),
} as const satisfies Record<string, Message>;

export const DRIES_UP = Chance.of(1, 3);

export interface WaterDemon {
  readonly wishPercent: (depth: number) => number;
  /** The depth that counts for a hero in a ring of aggravate monster, where that differs. */
  readonly aggravated?: (depth: number) => number;
}

export interface Summoner {
  readonly depth: number;
  readonly status: ReadonlySet<string>;
}

export const WATER_DEMON: WaterDemon = { wishPercent: (depth) => 20 - depth };

/** dungeon.c level_difficulty */
export const doubledDepth = (depth: number): number => Math.min(50, 2 * depth);

export const grantsWish = ({ wishPercent, aggravated }: WaterDemon, { depth, status }: Summoner, dice: Dice): boolean =>
  dice.chance(wishPercent(aggravated && status.has("aggravate") ? aggravated(depth) : depth), 100);
