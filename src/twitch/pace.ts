// Twitch's rules for sending. Going over them mutes the account for an hour.

/** A little over Twitch's 30 seconds and 1 second, as its clock is not ours. */
const WINDOW_MS = 30_500;
const GAP_MS = 1050;
const MOST = { plain: 20, trusted: 100 };
const POLL_MS = 20;

interface Line {
  readonly channel: string;
  text?: string;
  /** When Twitch answered, which is the latest that it can have counted the line. */
  at?: number;
}

export class Pace {
  private lines: Line[] = [];
  private readonly trusted = new Set<string>();
  private heldUntil = 0;

  /** Whether the account is the channel's streamer, or a moderator or VIP there. */
  trust(channel: string, isTrusted: boolean): void {
    if (isTrusted) this.trusted.add(channel);
    else this.trusted.delete(channel);
  }

  private recent(): Line[] {
    this.lines = this.lines.filter(({ at }) => at === undefined || Date.now() - at < WINDOW_MS);
    return this.lines;
  }

  /** Milliseconds until a line may go to this channel. */
  pause(channel: string): number {
    const now = Date.now();
    const lines = this.recent();
    const isTrusted = this.trusted.has(channel);
    const last = lines.findLast((line) => line.channel === channel);
    if (last && last.at === undefined) return POLL_MS;
    // Lines to every channel count, against the limit of the one in hand.
    const oldest = lines.at(-(isTrusted ? MOST.trusted : MOST.plain));
    const free = Math.max(
      this.heldUntil,
      oldest ? (oldest.at ?? now) + WINDOW_MS : 0,
      last && !isTrusted ? (last.at ?? now) + GAP_MS : 0,
    );
    return Math.max(0, free - now);
  }

  /** Whether Twitch would drop it as a duplicate. */
  repeats(channel: string, text: string): boolean {
    const last = this.recent().findLast((line) => line.channel === channel && line.text !== undefined);
    return !this.trusted.has(channel) && last?.text === text;
  }

  /** Counts a line. Call what it returns once Twitch has answered. */
  count(channel: string, text: string): (wasPosted: boolean) => void {
    const line: Line = { channel, text };
    this.recent().push(line);
    return (wasPosted) => {
      line.at = Date.now();
      if (!wasPosted) line.text = undefined;
    };
  }

  /** Twitch says that it was too fast all the same, as when another program shares the account. */
  hold(): void {
    this.heldUntil = Date.now() + WINDOW_MS;
  }
}
