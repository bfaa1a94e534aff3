import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { Chance } from "../odds/chance.ts";
import { Refusal } from "../refusal.ts";
import type { Reply } from "../reply/card.ts";
import { ROOT } from "../root.ts";
import { Turns } from "./turns.ts";
import type { Job } from "./worker.ts";

export interface PoolLimits {
  readonly threads: number;
  /** Jobs that may wait for a thread. */
  readonly queue: number;
  /** Jobs that one user may have under way, so that nobody can fill the queue. */
  readonly perUser: number;
  /** For waiting and working together. */
  readonly seconds: number;
}

const USUAL: PoolLimits = {
  threads: Math.min(4, Math.max(1, availableParallelism() - 1)),
  queue: 32,
  perUser: 4,
  seconds: 10,
};

export interface PoolOptions extends Partial<PoolLimits> {
  /** Told of a thread that died between jobs. The next job gets a new thread. */
  readonly onFault?: (error: Error) => void;
  /** The module that the threads run. */
  readonly worker?: URL;
}

/** Slow work, off the event loop. Threads start on demand and end when idle, so an unused pool costs no memory. */
export class Pool {
  private readonly limits: PoolLimits;
  private readonly onFault: (error: Error) => void;
  private readonly worker: URL;
  private readonly turns: Turns;
  private threads?: Promise<Piscina>;
  private closed = false;

  constructor({ onFault, worker, ...limits }: PoolOptions = {}) {
    this.limits = { ...USUAL, ...limits };
    this.onFault = onFault ?? ((error) => process.emitWarning(`A worker thread died: ${error.message}`));
    this.worker = worker ?? new URL("dist/worker.js", ROOT);
    this.turns = new Turns(this.limits.threads);
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const threads = new Piscina({
      filename: this.worker.href,
      minThreads: 0,
      maxThreads: this.limits.threads,
      idleTimeout: 60_000,
      // Otherwise a thread's event loop stops between jobs, and the finalizers that free native memory never run.
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 6 },
    });
    return threads.on("error", this.onFault);
  }

  private async work(job: Job, signal: AbortSignal): Promise<Reply> {
    if (this.closed) throw new Refusal("Pythia is shutting down. Please try again in a moment.");
    this.threads ??= this.start();
    return (await this.threads).run(job, { signal });
  }

  async run(job: Job, user: string): Promise<Reply> {
    const { threads, queue, perUser, seconds } = this.limits;
    if (this.turns.count(user) >= perUser)
      throw new Refusal("Pythia is still working on your other big questions. Please wait for those.");
    if (this.turns.count() >= threads + queue)
      throw new Refusal("Pythia is busy with other big questions. Please try again in a moment.");
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      const reply = await this.turns.take(user, signal, () => this.work(job, signal));
      // Crossing threads strips an object of its class.
      return {
        ...reply,
        rows: reply.rows?.map((row) => ({ ...row, chance: new Chance(row.chance.ways, row.chance.outOf) })),
      };
    } catch (error) {
      throw signal.aborted
        ? new Refusal(`That took over ${seconds} seconds, so Pythia gave up. Please try again, or ask for less.`)
        : error;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.threads)?.destroy();
  }
}
