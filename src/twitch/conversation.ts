import { LRUCache } from "lru-cache";
import { Chat } from "../chat/chat.ts";
import { addressed, chatLine } from "../chat/text.ts";
import type { Asker } from "../command/asker.ts";
import { saysPrivate } from "../command/privacy.ts";
import type { Service } from "../service/service.ts";
import { isFromBot, isFromModerator, type Message } from "./message.ts";
import type { Account } from "./oauth.ts";
import type { Speaker } from "./speaker.ts";

const DEFAULT_PREFIX = "!nh";

const BARRED =
  "Only the streamer and moderators can change this channel's hero and game. Put your own figures in the question.";
const NOT_PRIVATE = "Nothing is private on Twitch, so that was not answered. Without private:true, everyone sees it.";

const askerOf = (message: Message): Asker => ({
  user: `twitch:${message.user.id}`,
  hero: `twitch:${message.channel.id}`,
  barred: isFromModerator(message) ? undefined : BARRED,
});

/** Decides which lines of chat are questions, and answers them. */
export class Conversation {
  private readonly seen = new LRUCache<string, true>({ max: 5000 });
  private readonly chat: Chat;
  private readonly prefix: string;

  constructor(
    service: Service,
    private readonly self: Account,
    private readonly speaker: Speaker,
    private readonly reads: (channelId: string) => boolean,
  ) {
    this.chat = new Chat(service);
    this.prefix = service.config.chatPrefix ?? DEFAULT_PREFIX;
  }

  private isNew({ originalId, channel, typedIn }: Message): boolean {
    // In Shared Chat the channel in which it was typed answers, with its own hero.
    if ((typedIn !== channel.id && this.reads(typedIn)) || this.seen.has(originalId)) return false;
    this.seen.set(originalId, true);
    return true;
  }

  /** A line of the bot's own account is its answer coming back, or was typed by whoever owns the account. */
  private isEcho(message: Message): boolean {
    const { channel, typedIn, badges, text } = message;
    const { pace } = this.speaker;
    if (typedIn === channel.id) pace.trust(channel.id, isFromModerator(message) || badges.includes("vip"));
    if (this.speaker.hasSaid(text)) return true;
    pace.count(channel.id, text)(true);
    return false;
  }

  /** `isSure` is false where the name is the streamer's too, so that the line may be meant for them. */
  private questionIn({ text, repliesTo, user, channel }: Message): { text: string; isSure: boolean } | undefined {
    const { id, name } = this.self;
    const isStreamer = channel.id === id;
    const asked = addressed(text, name, this.prefix);
    if (asked === undefined)
      return repliesTo === id && user.id !== id && !isStreamer ? { text, isSure: true } : undefined;
    // As in "@pythia !nh ...".
    const inner = addressed(asked, name, this.prefix);
    const isByName = addressed(text, name) !== undefined && inner === undefined;
    return { text: inner ?? asked, isSure: !(isStreamer && isByName) };
  }

  async hear(message: Message): Promise<void> {
    if (!this.isNew(message)) return;
    if (message.user.id === this.self.id ? this.isEcho(message) : isFromBot(message)) return;
    const question = this.questionIn(message);
    if (!question || !this.speaker.admits(message.user.id)) return;
    if (saysPrivate(question.text)) return this.speaker.add({ to: message, text: NOT_PRIVATE, isRoll: false });
    const reply = await this.chat.answer(question.text, askerOf(message));
    // "@streamer good luck!" must not get a lecture on Luck, so there only a typed command counts.
    if (reply.isRepeat || (!question.isSure && (reply.error || reply.understood))) return;
    this.speaker.add({ to: message, text: chatLine(reply), isRoll: reply.footer.seed !== undefined });
  }
}
