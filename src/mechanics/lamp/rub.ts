// Rubbing a magic lamp: apply.c dorub.
import type { Beatitude } from "../../hero/gear.ts";
import { range } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import type { Most } from "../../odds/series.ts";
import { freeDjinni, type Mood } from "./djinni.ts";

export interface Rubs {
  readonly buc: Beatitude;
  readonly rubs: Most;
}

export type Rubbed = Outcome<{ outcome: Mood | "nothing"; wish: "yes" | "no"; rubs?: number }>;

const FREEING_RUBS = new Map<number, Odds<number>>();

/** The rub that frees the djinni, at 1 in 3 each, or 0 if none does. One fork is far quicker than one for each rub. */
function freeingRub(most: number): Odds<number> {
  const weightOf = (rubs: number): bigint => 2n ** BigInt(rubs - 1) * 3n ** BigInt(most - rubs);
  const odds =
    FREEING_RUBS.get(most) ??
    Odds.weighted([...range(1, most).map((rubs) => [rubs, weightOf(rubs)] as const), [0, 2n ** BigInt(most)]]);
  FREEING_RUBS.set(most, odds);
  return odds;
}

function freed(buc: Beatitude, count: { rubs?: number }, dice: Dice): Rubbed {
  const { outcome, says } = freeDjinni(buc, dice);
  return { says, values: { outcome, wish: yesNo(outcome === "wish"), ...count } };
}

export function rub({ buc, rubs: most }: Rubs, dice: Dice): Rubbed {
  if (most === "all") return freed(buc, {}, dice);
  const rubs = dice.pick(freeingRub(most));
  if (rubs) return freed(buc, { rubs }, dice);
  return { says: [], values: { outcome: "nothing", wish: "no", rubs: most } };
}
