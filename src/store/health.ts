type Kind = "read" | "write";

interface Failure {
  readonly cause: string;
  /** Whose call it was. Another's may work while this one's rows are locked or damaged. */
  readonly subject: string;
  /** Tries the like again, harmlessly. */
  readonly retry: () => Promise<unknown>;
}

const RETRY_MS = 1000;

/** Turns the outcomes of calls into one report when trouble starts, and one when it ends. */
export class Health {
  /** Kept apart, because on a full disk reads go on working. */
  private readonly failures = new Map<Kind, Failure>();
  private readonly recovered = { read: 0, write: 0 };
  private timer?: NodeJS.Timeout;
  private isStopped = false;

  constructor(private readonly report: (cause: string | undefined) => void) {}

  get trouble(): string | undefined {
    return (this.failures.get("read") ?? this.failures.get("write"))?.cause;
  }

  /** `began` is from `performance.now`. A straggler from before the last recovery is no news. */
  failed(kind: Kind, began: number, failure: Failure): void {
    if (this.isStopped || began < this.recovered[kind]) return;
    const isNews = !this.failures.size;
    this.failures.set(kind, failure);
    this.retryLater();
    if (isNews) this.report(failure.cause);
  }

  worked(kind: Kind, subject: string): void {
    if (this.failures.get(kind)?.subject !== subject) return;
    this.failures.delete(kind);
    this.recovered[kind] = performance.now();
    if (!this.failures.size) this.report(undefined);
  }

  /** Recovery is noticed even if nobody asks, as when a balancer has stopped sending requests. */
  private retryLater(): void {
    this.timer ??= setTimeout(async () => {
      await Promise.allSettled([...this.failures.values()].map(({ retry }) => retry()));
      this.timer = undefined;
      if (this.failures.size && !this.isStopped) this.retryLater();
    }, RETRY_MS).unref();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }
}
