import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { Refusal } from "../refusal.ts";
import { ROOT } from "../root.ts";
import type { Backend, Owner, Owners, Row, Write } from "./backend.ts";
import type { Request, Response, Task } from "./sqlite-worker.ts";

/** A SQLite file, in a thread of its own: the driver is synchronous, and so is waiting for the disk. */
export class Sqlite implements Backend {
  private thread?: Worker;
  private readonly waiting = new Map<number, (response: Response) => void>();
  private sent = 0;
  private batch?: { readonly owners: Set<Owner>; readonly rows: Promise<Row[]> };

  private constructor(private readonly path: string) {}

  /** Resolves once the thread has loaded, or has failed to: the first call then gives the cause. */
  static async at(path: string): Promise<Sqlite> {
    const sqlite = new Sqlite(path);
    const thread = sqlite.start();
    sqlite.thread = thread;
    thread.ref();
    await new Promise((resolve) => thread.once("message", resolve).once("exit", resolve));
    thread.unref();
    return sqlite;
  }

  private start(): Worker {
    const thread = new Worker(new URL("dist/sqlite-worker.js", ROOT), {
      workerData: this.path,
      // The program's own flags, such as --input-type, may not suit a thread.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    let message = "the database's thread ended";
    thread.on("message", (response: Response | "ready") => {
      if (response !== "ready") this.waiting.get(response.id)?.(response);
    });
    thread.on("error", (error) => {
      message = error.message;
    });
    thread.on("exit", () => {
      this.thread = undefined;
      for (const [id, settle] of this.waiting) settle({ id, failure: { message, isRefusal: false } });
    });
    // The timer of a call under way keeps the process alive. An idle thread must not.
    thread.unref();
    return thread;
  }

  private ask(task: Task, patience: number): Promise<Row[]> {
    const id = this.sent++;
    return new Promise((resolve, reject) => {
      this.thread ??= this.start();
      this.thread.postMessage({ ...task, id, patience } satisfies Request);
      this.waiting.set(id, ({ rows = [], failure }) => {
        this.waiting.delete(id);
        if (failure) reject(new (failure.isRefusal ? Refusal : Error)(failure.message));
        else resolve(rows);
      });
    });
  }

  /** The reads of one turn of the event loop go together: waking the thread costs more than the query does. */
  async read(owners: Owners, patience: number): Promise<Row[]> {
    if (!this.batch) {
      const all = new Set<Owner>();
      const rows = nextTurn().then(() => {
        this.batch = undefined;
        return this.ask({ owners: [...all] }, patience);
      });
      this.batch = { owners: all, rows };
    }
    for (const owner of owners) this.batch.owners.add(owner);
    return (await this.batch.rows).filter(({ owner }) => owners.includes(owner as Owner));
  }

  async write(write: Write, patience: number): Promise<void> {
    await this.ask({ write }, patience);
  }

  async close(): Promise<void> {
    const { thread } = this;
    thread?.postMessage("close");
    if (thread) await new Promise((resolve) => thread.once("exit", resolve));
  }
}
