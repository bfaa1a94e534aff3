// How an Elbereth wears: engrave.c wipe_engr_at, as called from allmain.c, hack.c and uhitm.c.

import type { Hero } from "../../hero/hero.ts";
import { Chance } from "../../odds/chance.ts";
import { type Dice, explore, type Rule } from "../../odds/dice.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import { message } from "../shared/message.ts";
import { type Tool, type Writing, writingOf } from "./write.ts";

export const HYPOCRITE = message("You feel like a hypocrite.", "Attacking from Elbereth erased it and cost alignment.");

export const TARGETS = ["respects", "ignores"] as const;

/** The sizes that a scuff may have, each as likely. */
export type Scuff = readonly number[];

export interface EngraveRules {
  readonly attack: readonly Scuff[];
  /** Stepping off and back on. */
  readonly trip: readonly Scuff[];
  /** Attacking a monster that respects the word erases it, and costs alignment (mon.c setmangry). */
  readonly punishesHypocrisy: boolean;
}

export interface Stay extends Pick<Hero, "dexterity"> {
  readonly tool: Tool;
  readonly turns: number;
  readonly attacks: number;
  readonly target: (typeof TARGETS)[number];
  readonly trips: number;
}

export type Worn = Outcome<{ readonly intact: "yes" | "no" }>;

const SHUFFLE: Scuff = [1, 2, 3];

function ruins(scuff: Scuff, writing: Writing, dice: Dice): boolean {
  if (writing !== "hard") return writing === "dust";
  return dice.chance(1, 1 + Math.floor(50 / (dice.among(scuff) + 1)));
}

const survival = (isRuined: Rule<boolean>): Chance =>
  explore(isRuined)
    .chance((ruined) => !ruined)
    .reduced();

export const isHypocrite = ({ attacks, target }: Stay, rules: EngraveRules): boolean =>
  rules.punishesHypocrisy && attacks > 0 && target === "respects";

const outlasting = (scuffs: readonly Scuff[], writing: Writing): Chance =>
  survival((dice) => scuffs.some((scuff) => ruins(scuff, writing, dice)));

/** The chance that the word is intact after the whole stay. */
export function lasts(stay: Stay, rules: EngraveRules): Chance {
  if (isHypocrite(stay, rules)) return Chance.NEVER;
  const writing = writingOf(stay);
  const turn = survival((dice) => dice.chance(1, 40 + 3 * stay.dexterity) && ruins(SHUFFLE, writing, dice));
  return turn
    .power(stay.turns)
    .times(outlasting(rules.attack, writing).power(stay.attacks))
    .times(outlasting(rules.trip, writing).power(stay.trips));
}

export function wear(stay: Stay, rules: EngraveRules): Rule<Worn> {
  const intact = lasts(stay, rules);
  // The first attack's own scuff comes before its blow, and only a whole word makes a hypocrite.
  const shamed = isHypocrite(stay, rules) ? outlasting(rules.attack, writingOf(stay)) : Chance.NEVER;
  return (dice) => ({
    says: dice.happens(shamed) ? [HYPOCRITE.text] : [],
    values: { intact: yesNo(dice.happens(intact)) },
  });
}
