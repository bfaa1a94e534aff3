import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { Outbox } from "../chat/outbox.ts";
import { Refusal } from "../refusal.ts";
import { Watch } from "../service/watch.ts";
import type { Helix } from "./helix.ts";
import type { Message } from "./message.ts";
import { Pace } from "./pace.ts";
import { asTrouble } from "./trouble.ts";

interface Answer {
  readonly to: Message;
  readonly text: string;
  readonly isRoll: boolean;
}

const BUSY = "questions come faster than Twitch lets the account answer";
const CALM_MS = 60_000;

/** Posts answers as replies, within Twitch's rules. */
export class Speaker {
  readonly pace = new Pace();
  private readonly said = new LRUCache<string, true>({ max: 500 });
  private readonly sending = new Set<Promise<void>>();
  private readonly outbox: Outbox<Answer>;
  private readonly delivery: Watch;
  private readonly crowd: Watch;
  private crowdedAt = 0;

  constructor(
    private readonly helix: Pick<Helix, "reply">,
    log: Logger,
    private readonly giveUp: (why: string) => void,
  ) {
    this.delivery = new Watch(log, "Twitch did not post an answer", "Twitch posts answers again");
    this.crowd = new Watch(log, "some Twitch questions go unanswered", "every Twitch question is answered again");
    this.outbox = new Outbox({
      pause: ({ to }) => this.pace.pause(to.channel.id),
      send: (answer) => {
        const sent = this.send(answer).finally(() => this.sending.delete(sent));
        this.sending.add(sent);
      },
      dropped: () => this.crowded(),
    });
  }

  private crowded(): void {
    this.crowdedAt = Date.now();
    this.crowd.failed(BUSY);
  }

  private async send({ to, text, isRoll }: Answer): Promise<void> {
    const { id, name } = to.channel;
    const repeats = this.pace.repeats(id, text);
    // The same answer stands just above. A second roll is news, though, even if it came out the same.
    if (repeats && !isRoll) return;
    const line = repeats ? `Again: ${text}` : text;
    // Before sending, as the line can come back before Twitch confirms it.
    this.said.set(line, true);
    const answered = this.pace.count(id, line);
    try {
      await this.helix.reply(id, to.id, line);
      answered(true);
      this.delivery.worked(name);
      if (Date.now() - this.crowdedAt > CALM_MS) this.crowd.worked();
    } catch (error) {
      answered(false);
      if (error instanceof Refusal) return this.giveUp(error.message);
      const { status, message } = asTrouble(error);
      if (status === 429 || message === "msg_ratelimit") this.pace.hold();
      this.delivery.failed(message, { channel: name });
    }
  }

  hasSaid(text: string): boolean {
    return this.said.has(text);
  }

  /** Whether an answer to this user could be queued. */
  admits(user: string): boolean {
    const hasRoom = this.outbox.hasRoom(user);
    if (!hasRoom) this.crowded();
    return hasRoom;
  }

  add(answer: Answer): void {
    this.outbox.add(answer, answer.to.user.id);
  }

  async close(): Promise<void> {
    this.outbox.clear();
    await Promise.all(this.sending);
  }
}
