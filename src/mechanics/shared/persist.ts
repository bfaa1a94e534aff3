import type { Dice } from "../../odds/dice.ts";
import type { Odds } from "../../odds/odds.ts";

/** Makes the same try while it ends in `failure`, at most `most` times. Gives the last result, and the tries made. */
export function persist<Result>(once: Odds<Result>, failure: Result, most: number, dice: Dice): [Result, number] {
  for (let tries = 1; ; tries++) {
    const result = dice.pick(once);
    if (result !== failure || tries >= most) return [result, tries];
  }
}
