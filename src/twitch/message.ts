import * as z from "zod/mini";
import { plainText } from "../chat/text.ts";
import type { Account } from "./oauth.ts";

const EVENT = z.object({
  broadcaster_user_id: z.string(),
  broadcaster_user_login: z.string(),
  chatter_user_id: z.string(),
  chatter_user_login: z.string(),
  message_id: z.string(),
  message: z.object({ text: z.string() }),
  badges: z.nullish(z.array(z.object({ set_id: z.string() }))),
  reply: z.nullish(z.object({ parent_user_id: z.string() })),
  source_broadcaster_user_id: z.nullish(z.string()),
  source_message_id: z.nullish(z.string()),
});

/** A line of chat. */
export interface Message {
  readonly id: string;
  /** The same for each copy that Shared Chat makes. */
  readonly originalId: string;
  readonly channel: Account;
  /** The id of the channel in which it was typed, which in Shared Chat may be another. */
  readonly typedIn: string;
  readonly user: Account;
  readonly badges: readonly string[];
  /** Without the @name that Twitch puts before a reply. */
  readonly text: string;
  /** The id of the user whose line it replies to. */
  readonly repliesTo?: string;
}

export function messageOf(data: unknown): Message | undefined {
  const event = EVENT.safeParse(data).data;
  if (!event) return undefined;
  const text = plainText(event.message.text);
  return {
    id: event.message_id,
    originalId: event.source_message_id || event.message_id,
    channel: { id: event.broadcaster_user_id, name: event.broadcaster_user_login },
    typedIn: event.source_broadcaster_user_id || event.broadcaster_user_id,
    user: { id: event.chatter_user_id, name: event.chatter_user_login },
    badges: event.badges?.map(({ set_id }) => set_id) ?? [],
    text: event.reply ? text.replace(/^@\S+ ?/, "") : text,
    repliesTo: event.reply?.parent_user_id,
  };
}

const BOTS = new Set([
  "blerp",
  "botisimo",
  "botrixoficial",
  "coebot",
  "deepbot",
  "fossabot",
  "kofistreambot",
  "moobot",
  "nightbot",
  "phantombot",
  "pokemoncommunitygame",
  "sery_bot",
  "soundalerts",
  "streamelements",
  "streamlabs",
  "supibot",
  "wizebot",
]);

export const isFromBot = ({ user, badges }: Message): boolean => BOTS.has(user.name) || badges.includes("bot-badge");

/** The streamer or a moderator, in this very channel. What is typed in another is not meant for this one's hero. */
export const isFromModerator = ({ user, channel, typedIn, badges }: Message): boolean =>
  typedIn === channel.id && (user.id === channel.id || badges.some((badge) => /^(lead_)?moderator$/.test(badge)));
