import type { Logger } from "pino";
import { Refusal } from "../refusal.ts";
import { backoff } from "../service/waiting.ts";
import { Watch } from "../service/watch.ts";
import type { Helix } from "./helix.ts";
import { Session } from "./session.ts";
import { asTrouble, Trouble } from "./trouble.ts";

const LONGEST_REJOIN_MS = 10 * 60_000;
/** Twitch allows 20 attempts to join in 10 seconds. */
const JOINS = { most: 20, windowMs: 10_500 };
const UNKNOWN = "Twitch has no such channel; check TWITCH_CHANNELS";
const FORBIDDEN = "status 403: the account is banned or timed out there, or is in 100 chats already";

/** Keeps every channel subscribed, for as long as a session lasts. */
export class Reader {
  /** The names of the channels being read, by id. */
  readonly joined = new Map<string, string>();
  private readonly ids = new Map<string, string>();
  private readonly watch: Watch;
  private attempts: number[] = [];
  private session?: Session;
  private isClosed = false;
  private wake = (): void => {};

  constructor(
    private readonly helix: Helix,
    private readonly names: readonly string[],
    private readonly heard: (event: unknown) => void,
    log: Logger,
  ) {
    this.watch = new Watch(log, "a Twitch channel cannot be read", "a Twitch channel is read again");
  }

  get hasWorked(): boolean {
    return this.session?.hasWorked ?? false;
  }

  private async lookUp(): Promise<void> {
    const unknown = this.names.filter((name) => !this.ids.has(name));
    for (const { name, id } of await this.helix.accounts(unknown)) this.ids.set(name, id);
    for (const name of unknown) if (!this.ids.has(name)) this.watch.failed(UNKNOWN, { channel: name });
    if (!this.ids.size) throw new Refusal(`Twitch has no channel of TWITCH_CHANNELS: ${unknown.join(", ")}.`);
  }

  private joinPause(): number {
    this.attempts = this.attempts.slice(-JOINS.most);
    return (this.attempts.at(-JOINS.most) ?? 0) + JOINS.windowMs - Date.now();
  }

  private async join(session: Session): Promise<void> {
    for (const [name, id] of this.ids) {
      if (this.joined.has(id)) continue;
      while (!session.ended && this.joinPause() > 0) await this.change(this.joinPause());
      if (session.ended || !session.id) return;
      try {
        // Its first line can arrive before the confirmation does.
        this.joined.set(id, name);
        await this.helix.subscribe(id, session.id);
        this.watch.worked(name);
      } catch (error) {
        this.joined.delete(id);
        if (error instanceof Refusal) throw error;
        const { status, message } = asTrouble(error);
        this.watch.failed(status === 403 ? FORBIDDEN : message, { channel: name });
      }
      this.attempts.push(Date.now());
    }
  }

  private revoked(id: string, why: string): void {
    this.watch.failed(why, { channel: this.joined.get(id) });
    // Subscribing again shows whether it was the login or only this channel.
    this.joined.delete(id);
    this.wake();
  }

  private change(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }

  /** Runs one session, and rejects with why it ended. */
  async run(url: string, reading: () => void): Promise<never> {
    this.session = undefined;
    // Before connecting, as the first subscription is due within 10 seconds of the welcome.
    await this.lookUp();
    if (this.isClosed) throw new Trouble("stopped");
    const session = new Session(url, {
      event: this.heard,
      revoked: (id, why) => this.revoked(id, why),
      changed: () => this.wake(),
    });
    this.session = session;
    try {
      await this.change();
      for (let tries = 1; !session.ended; tries++) {
        await this.join(session);
        if (session.ended) break;
        if (!this.joined.size) throw new Trouble("no channel can be read");
        reading();
        if (this.joined.size === this.names.length) tries = 0;
        await this.change(tries ? backoff(tries, 1000, LONGEST_REJOIN_MS) : undefined);
        // A suspended channel is unknown until it returns. A failure here must not cost the others their session.
        if (!session.ended) await this.lookUp().catch(() => {});
      }
      throw new Trouble(session.ended ?? "stopped");
    } finally {
      session.end("stopped");
      this.joined.clear();
    }
  }

  close(): void {
    this.isClosed = true;
    this.session?.end("stopped");
  }
}
