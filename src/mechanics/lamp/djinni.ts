// What a freed djinni does, from a lamp or a potion alike: potion.c djinni_from_bottle.
import type { Beatitude } from "../../hero/gear.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Message, message, say } from "../shared/message.ts";

export const MOODS = ["wish", "hostile", "tame", "peaceful", "vanishes"] as const;
export type Mood = (typeof MOODS)[number];

export const DJINNI_MESSAGES = {
  emerges: message("In a cloud of smoke, {monster} emerges!", "Its next words tell you what it does."),
  wish: message('"I am in your debt.  I will grant one wish!"', "The djinni then leaves."),
  hostile: message('"You disturbed me, fool!"', "The djinni stays."),
  tame: message('"Thank you for freeing me!"', "The djinni stays."),
  peaceful: message('"You freed me!"', "The djinni stays."),
  vanishes: message('"It is about time!"', "The djinni is gone for good."),
} as const satisfies Record<string, Message>;

export interface DjinniRules {
  /** An angry djinni is made hostile, instead of keeping the attitude that it was made with. */
  readonly turnsHostile: boolean;
}

const leaningTo = (likeliest: Mood): Odds<Mood> =>
  Odds.weighted(MOODS.map((mood) => [mood, mood === likeliest ? 16 : 1]));

export const MOOD_ODDS: Readonly<Record<Beatitude, Odds<Mood>>> = {
  blessed: leaningTo("wish"),
  uncursed: Odds.even(MOODS),
  cursed: leaningTo("hostile"),
};

const EMERGES = say(DJINNI_MESSAGES.emerges, { monster: "a djinni" });

export function freeDjinni(buc: Beatitude, dice: Dice): { outcome: Mood; says: string[] } {
  const outcome = dice.pick(MOOD_ODDS[buc]);
  return { outcome, says: [EMERGES, DJINNI_MESSAGES[outcome].text] };
}
