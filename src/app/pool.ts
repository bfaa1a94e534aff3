import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { Chance } from "../odds/chance.ts";
import { Refusal } from "../refusal.ts";
import type { Reply } from "../reply/card.ts";
import { ROOT } from "../root.ts";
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

/** Slow work, off the event loop. Threads start on demand and end when idle, so an unused pool costs no memory. */
export class Pool {
  private readonly limits: PoolLimits;
  private threads?: Promise<Piscina>;
  /** The user of each job under way. */
  private readonly users: string[] = [];

  constructor(limits: Partial<PoolLimits> = {}) {
    this.limits = { ...USUAL, ...limits };
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename: new URL("dist/worker.js", ROOT).href,
      minThreads: 0,
      maxThreads: this.limits.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    });
  }

  async run(job: Job, user: string): Promise<Reply> {
    const { threads, queue, perUser, seconds } = this.limits;
    if (this.users.filter((other) => other === user).length >= perUser)
      throw new Refusal("Pythia is still working on your other big questions. Please wait for those.");
    if (this.users.length >= threads + queue)
      throw new Refusal("Pythia is busy with other big questions. Please try again in a moment.");
    const signal = AbortSignal.timeout(seconds * 1000);
    this.users.push(user);
    try {
      this.threads ??= this.start();
      const reply: Reply = await (await this.threads).run(job, { signal });
      // Crossing threads strips an object of its class.
      return {
        ...reply,
        rows: reply.rows?.map((row) => ({ ...row, chance: new Chance(row.chance.ways, row.chance.outOf) })),
      };
    } catch (error) {
      throw signal.aborted
        ? new Refusal(`That took over ${seconds} seconds, so Pythia gave up. Please try again, or ask for less.`)
        : error;
    } finally {
      this.users.splice(this.users.indexOf(user), 1);
    }
  }

  async close(): Promise<void> {
    await (await this.threads)?.destroy();
  }
}
