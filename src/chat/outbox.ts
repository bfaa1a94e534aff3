export interface Sender<Message> {
  /** Milliseconds until the service would take this message; 0 for now. */
  readonly pause: (message: Message) => number;
  /** Never rejects. */
  readonly send: (message: Message) => unknown;
  readonly dropped: (why: "stale" | "crowded") => void;
}

interface Waiting<Message> {
  readonly message: Message;
  readonly user: string;
  readonly since: number;
}

const MOST_WAITING = 20;
const MOST_PER_USER = 3;
/** By then the talk has moved on. */
const STALE_MS = 30_000;

/** One account's short queue of lines to send. A line that must wait holds up none that need not. */
export class Outbox<Message> {
  private waiting: Waiting<Message>[] = [];
  private timer?: NodeJS.Timeout;

  constructor(private readonly sender: Sender<Message>) {}

  /** Ask before a command is run, so that nothing is saved that cannot be confirmed. */
  hasRoom(user: string): boolean {
    const own = this.waiting.filter((each) => each.user === user);
    return this.waiting.length < MOST_WAITING && own.length < MOST_PER_USER;
  }

  add(message: Message, user: string): void {
    if (this.hasRoom(user)) this.waiting.push({ message, user, since: Date.now() });
    else this.sender.dropped("crowded");
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.timer);
    let soonest = STALE_MS;
    this.waiting = this.waiting.filter(({ message, since }) => {
      if (Date.now() - since > STALE_MS) return void this.sender.dropped("stale");
      const pause = this.sender.pause(message);
      if (pause <= 0) return void this.sender.send(message);
      soonest = Math.min(soonest, pause);
      return true;
    });
    if (this.waiting.length) this.timer = setTimeout(() => this.flush(), soonest);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.waiting = [];
  }
}
