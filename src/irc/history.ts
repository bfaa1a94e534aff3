import type { Message } from "irc-framework";

/** More than the clocks of a network's servers differ by. */
const OLD_MS = 30_000;

/** Tells what a server or a bouncer plays back from what is being said now. */
export class History {
  private readonly batches = new Set<string>();
  /** The server's clock less ours, as either may be wrong. */
  private offset?: number;
  private readonly joinedAt = new Map<string, number>();

  constructor(private readonly isMe: (nick: string) => boolean) {}

  /** It must see every line, in order. */
  holds({ command, params: [first = "", second = ""], tags, nick }: Message): boolean {
    const isInside = this.batches.has(tags.batch ?? "");
    if (command === "BATCH" && first.startsWith("-")) return this.batches.delete(first.slice(1));
    if (command === "BATCH" && (isInside || /history|playback/.test(second))) {
      this.batches.add(first.slice(1));
      return true;
    }
    const time = Date.parse(tags.time ?? "");
    if (isInside || Number.isNaN(time)) return isInside;
    const hasJoined = command === "JOIN" && this.isMe(nick);
    if (hasJoined) this.joinedAt.set(first.toLowerCase(), time);
    if (hasJoined || command === "001" || command === "PONG") this.offset = time - performance.now();
    if (command !== "PRIVMSG" || this.offset === undefined) return false;
    return time < performance.now() + this.offset - OLD_MS || time < (this.joinedAt.get(first.toLowerCase()) ?? 0);
  }
}
