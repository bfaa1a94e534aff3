/** One user's jobs. Calling a waiting one lets it start. */
interface Lane {
  running: number;
  readonly waiting: Set<() => void>;
}

const sizeOf = (lane?: Lane): number => (lane ? lane.running + lane.waiting.size : 0);

/** Shares some places among users in rotation, so that one user's backlog delays another by one job at most. */
export class Turns {
  /** In the order of service. */
  private readonly lanes = new Map<string, Lane>();

  constructor(private free: number) {}

  /** Jobs that wait or run: one user's, or everybody's. */
  count(user?: string): number {
    if (user !== undefined) return sizeOf(this.lanes.get(user));
    return [...this.lanes.values()].reduce((sum, lane) => sum + sizeOf(lane), 0);
  }

  private sendBack(user: string, lane: Lane): void {
    this.lanes.delete(user);
    if (sizeOf(lane)) this.lanes.set(user, lane);
  }

  private serve(): void {
    for (const [user, lane] of this.lanes) {
      const [start] = lane.waiting;
      if (!this.free) return;
      if (!start) continue;
      lane.waiting.delete(start);
      lane.running++;
      this.free--;
      this.sendBack(user, lane);
      start();
    }
  }

  /** Does the work in the user's turn, unless the signal comes first. */
  take<T>(user: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const lane = this.lanes.get(user) ?? { running: 0, waiting: new Set() };
    this.lanes.set(user, lane);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        lane.waiting.delete(start);
        if (!sizeOf(lane)) this.lanes.delete(user);
        reject(signal.reason);
      };
      const finish = (): void => {
        lane.running--;
        this.free++;
        this.sendBack(user, lane);
        this.serve();
      };
      const start = (): void => {
        signal.removeEventListener("abort", leave);
        work().finally(finish).then(resolve, reject);
      };
      signal.addEventListener("abort", leave);
      lane.waiting.add(start);
      this.serve();
    });
  }
}
