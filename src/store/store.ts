import { dueWithin } from "../deadline.ts";
import { Refusal } from "../refusal.ts";
import type { Backend, Change, Owner, Owners, Row, Saved, Write } from "./backend.ts";
import { causeOf } from "./cause.ts";
import { newGate, shut } from "./gate.ts";
import { Health } from "./health.ts";
import { IN_MEMORY, isMissing, sqlitePath } from "./location.ts";
import { Memory } from "./memory.ts";

export type { Change, Owner, Saved };

/** In milliseconds: how long a call waits for a lock, and how long a read and a write may take in all. */
export type Limits = Readonly<Record<"lock" | "read" | "write", number>>;
// A read ends before a reply is deferred, as it decides whether that reply is private.
const USUAL: Limits = { lock: 900, read: 1500, write: 2500 };
const START = { lock: 5000, total: 30_000 };

/** After a read fails this slowly, questions skip the database for a while, so that an outage does not slow them all. */
const SLOW_MS = 500;
const REST_MS = 3000;

/** Leaves nothing behind, yet needs what a save needs: the lock, the journal and room to grow. */
const TRIAL: readonly Change[] = [{ save: { "": " ".repeat(16_384) } }, { forget: [""] }];

const NOT_SAVED = "Pythia's database is not answering, so the change was not saved. Please try again later.";
const unknown = (owner: Owner): string =>
  "Pythia's database did not confirm the change, so it is unknown whether it was saved. " +
  `Check with ${owner.startsWith("user:") ? "/hero show" : "/settings"} in a moment.`;

function parse({ value }: Row): Saved[string] {
  try {
    return JSON.parse(value);
  } catch {
    // The parser's own message quotes the value.
    throw new Error("a value in the table saved is not JSON");
  }
}

/** Saved heroes and settings. It connects on first use, and a mere read never creates a database. */
export class Store {
  /** Told the cause when the database starts to fail, and nothing when it works again. */
  onTrouble?: (cause: string | undefined) => void;

  private readonly health = new Health((cause) => this.onTrouble?.(cause));
  private readonly underWay = new Set<Promise<unknown>>();
  private backend?: Promise<Backend>;
  private closed?: Promise<void>;
  private restingUntil = 0;
  private hasRead = false;

  constructor(
    private readonly url: string = IN_MEMORY,
    private readonly mayCreate = true,
    private readonly limits: Limits = USUAL,
  ) {}

  /** Why the database is failing, if it is. */
  get trouble(): string | undefined {
    return this.health.trouble;
  }

  private get isAbsent(): boolean {
    const path = this.backend ? undefined : sqlitePath(this.url);
    return path !== undefined && (path === IN_MEMORY || isMissing(path));
  }

  private async load(): Promise<Backend> {
    const path = sqlitePath(this.url);
    if (path === IN_MEMORY) return new Memory();
    if (path === undefined) return new (await import("./postgres.ts")).Postgres(this.url);
    return (await import("./sqlite.ts")).Sqlite.at(path);
  }

  private call<Result>(ms: number, work: (backend: Backend) => Promise<Result>): Promise<Result> {
    if (this.closed) return Promise.reject(new Error("the database was closed"));
    this.backend ??= this.load();
    // The time that a driver takes to load is no fault of the database.
    const call = this.backend.then((backend) => dueWithin(ms, work(backend)));
    this.underWay.add(call);
    return call.finally(() => this.underWay.delete(call));
  }

  /** Connects now and proves that a write works, for a start that should fail early. */
  async open(): Promise<void> {
    try {
      await this.call(START.total, async (backend) => {
        await backend.write({ owner: "user:", changes: TRIAL, gate: newGate() }, START.lock);
        await backend.read(["user:", "channel:", "server:"], START.lock);
      });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new Refusal(`Cannot use the database in DATABASE_URL (${causeOf(error, this.url)}).`);
    }
  }

  /**
   * A one-off answer reads once, and a thread would take far longer to start than that read does.
   * A bot never comes this way, as it calls `open` before it serves anyone.
   */
  private async glance(owners: Owners): Promise<Row[] | undefined> {
    const path = this.hasRead || this.backend || this.closed ? undefined : sqlitePath(this.url);
    this.hasRead = true;
    return path ? (await import("./sqlite-file.ts")).SqliteFile.glance(path, owners) : undefined;
  }

  private async read(owners: Owners): Promise<Saved[] | undefined> {
    const [subject, began] = [owners.join(), performance.now()];
    let found: Saved[];
    try {
      const { read, lock } = this.limits;
      const rows = (await this.glance(owners)) ?? (await this.call(read, (backend) => backend.read(owners, lock)));
      found = owners.map((owner) =>
        Object.fromEntries(rows.filter((row) => row.owner === owner).map((row) => [row.name, parse(row)])),
      );
    } catch (error) {
      this.health.failed("read", began, { cause: causeOf(error, this.url), subject, retry: () => this.read(owners) });
      if (this.trouble && performance.now() - began > SLOW_MS) this.restingUntil = performance.now() + REST_MS;
      return undefined;
    }
    this.restingUntil = 0;
    this.health.worked("read", subject);
    return found;
  }

  /** What a user, a channel and a server have saved, in one query. Nothing if the database is down. */
  async recall(owners: Owners): Promise<Saved[] | undefined> {
    if (this.isAbsent) return owners.map(() => ({}));
    return performance.now() < this.restingUntil ? undefined : this.read(owners);
  }

  private async write(owner: Owner, changes: Write["changes"]): Promise<void> {
    const [gate, began] = [newGate(), performance.now()];
    try {
      await this.call(this.limits.write, (backend) => backend.write({ owner, changes, gate }, this.limits.lock));
    } catch (error) {
      const message = shut(gate) ? NOT_SAVED : unknown(owner);
      const retry = () => this.write(owner, TRIAL);
      this.health.failed("write", began, { cause: causeOf(error, this.url), subject: owner, retry });
      throw error instanceof Refusal ? error : new Refusal(message);
    }
    this.restingUntil = 0;
    // Deleting may work where saving does not.
    if (changes.some(({ save }) => save)) this.health.worked("write", owner);
  }

  /** Returns once the change is on disk. A refusal says that it was not made, or that this is unknown. */
  async change(owner: Owner, { forget = [], save = {} }: Change): Promise<void> {
    if (!Object.keys(save).length) {
      if (forget.length && !this.isAbsent) await this.write(owner, [{ forget }]);
    } else if (this.mayCreate || !this.isAbsent) {
      await this.write(owner, [{ forget, save }]);
    } else {
      throw new Refusal(
        "A one-off answer never creates the database, so nothing was saved. Use pythia console, or set DATABASE_URL.",
      );
    }
  }

  /** Sets these values and leaves the owner's others as they are. */
  save(owner: Owner, values: Saved): Promise<void> {
    return this.change(owner, { save: values });
  }

  /** Lets the calls under way finish. A database that hangs is left behind. */
  close(): Promise<void> {
    this.health.stop();
    this.closed ??= Promise.allSettled(this.underWay)
      .then(async () => this.backend && dueWithin(USUAL.write, (await this.backend).close()))
      .catch(() => {});
    return this.closed;
  }
}
