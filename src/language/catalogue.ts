// Every message that a rule can print, from the rules' own tables, and the other signs.
import { groupBy, lazy, unique } from "../lists.ts";
import { ANGEL_MESSAGES } from "../mechanics/angel/messages.ts";
import { CHARGING_MESSAGES } from "../mechanics/charging.ts";
import { BALL_MESSAGES } from "../mechanics/crystal-ball/messages.ts";
import { GAIN_MESSAGES, LOSS_MESSAGES, MEAL_MESSAGES } from "../mechanics/eating/messages.ts";
import { ENCHANT_MESSAGES } from "../mechanics/enchant.ts";
import { FOUNTAIN_MESSAGES } from "../mechanics/excalibur.ts";
import { WRATH_MESSAGES } from "../mechanics/gods/messages.ts";
import { POTION_MESSAGES } from "../mechanics/hallucination/messages.ts";
import { LIGHTSABER_MESSAGES } from "../mechanics/lightsaber.ts";
import type { Message } from "../mechanics/message.ts";
import { PRAYER_MESSAGES } from "../mechanics/prayer/boon.ts";
import { SACRIFICE_MESSAGES } from "../mechanics/sacrifice/messages.ts";
import { SIGNS } from "../mechanics/signs.ts";
import { WISH_MESSAGES } from "../mechanics/wish.ts";

export interface Entry {
  readonly text: string;
  /** One line can mean several things. */
  readonly meanings: readonly string[];
  readonly urgent: boolean;
  readonly wiki?: string;
}

const PAGES: readonly (readonly [
  wiki: string | undefined,
  messages: Readonly<Record<string, Message>> | readonly Message[],
])[] = [
  ["Sacrifice", SACRIFICE_MESSAGES],
  ["Anger", WRATH_MESSAGES],
  ["Prayer", PRAYER_MESSAGES],
  ["Crystal ball", BALL_MESSAGES],
  ["Charging", CHARGING_MESSAGES],
  ["Potion of hallucination", POTION_MESSAGES],
  ["Angel", ANGEL_MESSAGES],
  ["Shade", LIGHTSABER_MESSAGES],
  ["Corpse", MEAL_MESSAGES],
  ["Property", GAIN_MESSAGES],
  ["Property", LOSS_MESSAGES],
  ["Wish", WISH_MESSAGES],
  ["Enchantment", ENCHANT_MESSAGES],
  ["Fountain", FOUNTAIN_MESSAGES],
  [undefined, SIGNS],
];

export const catalogue = lazy((): Entry[] => {
  const all = PAGES.flatMap(([wiki, messages]) =>
    Object.values<Message>(messages).map((message) => ({ ...message, wiki })),
  );
  return [...groupBy(all, ({ text }) => text)].map(([text, alike]) => ({
    text,
    meanings: unique(alike.map(({ meaning }) => meaning)),
    urgent: alike.some(({ urgent }) => urgent),
    wiki: alike[0]?.wiki,
  }));
});
