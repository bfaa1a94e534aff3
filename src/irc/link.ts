// Keeps a connection to the network for as long as the bot runs.
import type { Logger } from "pino";
import { backoff, inSeconds } from "../service/waiting.ts";
import { Watch } from "../service/watch.ts";
import { Connection, type Ending } from "./connection.ts";
import type { Settings } from "./settings.ts";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 20_000;
const BANNED_PAUSE_MS = 10 * 60_000;
/** A server that throws the bot out right after its welcome must not be hammered. */
const STEADY_MS = 60_000;
/** A password that has worked is more likely to have met failing services than to have changed. */
const TRIES_OF_A_GOOD_PASSWORD = 5;

interface Hooks {
  /** Called before each connection opens. */
  readonly equip: (connection: Connection) => void;
  readonly welcomed: (connection: Connection) => void;
  readonly giveUp: (why: string) => void;
}

export class Link {
  private connection?: Connection;
  private timer?: NodeJS.Timeout;
  private isClosed = false;
  private wasWelcomed = false;
  private failures = 0;
  private refusedLogins = 0;
  private readonly watch: Watch;

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly hooks: Hooks,
  ) {
    this.watch = new Watch(log, "IRC is not connected", "IRC is connected again");
  }

  open(): void {
    if (this.isClosed) return;
    const connection = new Connection(this.settings, this.log);
    this.connection = connection;
    connection.onLine(({ command }) => command === "001" && this.welcomed(connection));
    connection.ended.then((ending) => this.lost(ending));
    this.hooks.equip(connection);
    connection.open();
  }

  private welcomed(connection: Connection): void {
    this.watch.worked();
    this.wasWelcomed = true;
    this.refusedLogins = 0;
    connection.after(STEADY_MS, () => {
      this.failures = 0;
    });
    this.hooks.welcomed(connection);
  }

  private lost({ cause, over }: Ending): void {
    if (this.isClosed) return;
    const isRefused = over === "password" && (!this.wasWelcomed || ++this.refusedLogins >= TRIES_OF_A_GOOD_PASSWORD);
    if (isRefused || (over === "setting" && !this.wasWelcomed)) {
      this.hooks.giveUp(`${cause}.`);
      return;
    }
    const pause = over === "ban" ? BANNED_PAUSE_MS : backoff(++this.failures, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
    this.watch.failed(cause, { seconds: inSeconds(pause) });
    this.timer = setTimeout(() => this.open(), pause);
  }

  /** Opens no more connections, and returns the last. */
  close(): Connection | undefined {
    this.isClosed = true;
    clearTimeout(this.timer);
    return this.connection;
  }
}
