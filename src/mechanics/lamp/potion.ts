// Who lives in a smoky or milky potion: potion.c dodrink and ghost_from_bottle.
import type { Beatitude } from "../../hero/gear.ts";
import type { Dice } from "../../odds/dice.ts";
import { Series, type Try } from "../../odds/series.ts";
import { message } from "../shared/message.ts";
import { freeDjinni, type Mood } from "./djinni.ts";

export const APPEARANCES = ["smoky", "milky"] as const;

export const GHOST = message("As you open the bottle, an enormous ghost emerges!", "The potion has no other effect.");

export interface Potions {
  readonly appearance: (typeof APPEARANCES)[number];
  readonly buc: Beatitude;
  readonly quaffs: number;
  /** How many of the occupant's kind the game has made so far. */
  readonly born: number;
}

export type PotionEvent = Mood | "ghost" | "nothing" | "released";

function uncork(born: number, { appearance, buc }: Potions, dice: Dice): Try<PotionEvent, number> {
  if (!dice.chance(1, 13 + 2 * born)) return { outcome: "nothing", says: [], next: born };
  const { outcome, says } =
    appearance === "smoky" ? freeDjinni(buc, dice) : { outcome: "ghost" as const, says: [GHOST.text] };
  return { outcome, says, also: ["released"], next: born + 1 };
}

export const potionsOf = (potions: Potions): Series<PotionEvent> =>
  new Series({ start: () => potions.born, once: (born: number, dice) => uncork(born, potions, dice) }, potions.quaffs);
