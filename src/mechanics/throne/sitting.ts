// Sitting again and again, until the throne or the sitter's patience is gone.

import type { Dice } from "../../odds/dice.ts";
import { Series, type Try } from "../../odds/series.ts";
import { linesOf } from "./messages.ts";
import { type Effect, type Sit, type Sitter, sit, type ThroneRules, worstDamage } from "./sit.ts";

export type ThroneEvent = Effect | "gone" | "dead";

export interface Sat extends Try<ThroneEvent, Sitter> {
  readonly outcome: Effect;
  /** Base Luck afterwards. */
  readonly luck: number;
}

export type Sitting = Series<ThroneEvent, Sat>;

function after({ effect, luck }: Sit, sitter: Sitter): Sitter {
  if (effect === "see invisible") return { ...sitter, status: new Set([...sitter.status, "see-invisible" as const]) };
  return luck === sitter.luck ? sitter : { ...sitter, luck };
}

/** With `hp`, damage can kill, and the hero rests back to that many before each sit. */
export function sittingOf(sitter: Sitter, rules: ThroneRules, hp = Number.POSITIVE_INFINITY): Sitting {
  const once = (now: Sitter, dice: Dice): Sat => {
    const made = sit(now, rules, dice);
    const { effect: outcome, luck, gone } = made;
    const worst = worstDamage(outcome, now);
    const end = worst >= hp && dice.chance(worst - hp + 1, worst) ? "dead" : gone && "gone";
    const says = linesOf(made, now, rules);
    return { outcome, luck, says, also: end ? [end] : undefined, next: end ? undefined : after(made, now) };
  };
  // Only base Luck carries over to anything that the odds count.
  return new Series({ start: () => sitter, once, keyOf: ({ luck }: Sitter) => luck }, sitter.sits);
}
