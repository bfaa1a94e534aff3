// Rubbing a magic lamp: apply.c dorub.
import type { Beatitude } from "../../hero/gear.ts";
import { type Most, persist } from "../../odds/chain.ts";
import { Chance } from "../../odds/chance.ts";
import type { Rule } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { freeDjinni, type Mood } from "./djinni.ts";

export interface Rubs {
  readonly buc: Beatitude;
  readonly rubs: Most;
}

export type Rubbed = Outcome<{ outcome: Mood | "nothing"; wish: "yes" | "no"; rubs?: number }>;

const FREES = Odds.yesOrNo(Chance.of(1, 3));

export function rub({ buc, rubs: most }: Rubs): Rule<Rubbed> {
  const ends = most === "all" ? undefined : persist(FREES, "no", most);
  return (dice) => {
    const [frees, rubs] = ends ? dice.pick(ends) : [];
    const { outcome, says } = frees === "no" ? { outcome: "nothing" as const, says: [] } : freeDjinni(buc, dice);
    const wish = yesNo(outcome === "wish");
    return { says, values: rubs ? { outcome, wish, rubs } : { outcome, wish } };
  };
}
