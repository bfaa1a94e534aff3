/** Servers let a few lines through at once before their rate applies. */
const BURST = 4;

/** One connection's flood control. Replies ask for their turn; the bot's own commands queue here, and go first. */
export class Pace {
  /** When every line so far will have been paid for. */
  private paidAt = 0;
  private readonly commands = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly everyMs: number,
    private readonly write: (line: string) => void,
  ) {}

  private get owed(): number {
    return Math.max(0, this.paidAt - performance.now() - (BURST - 1) * this.everyMs);
  }

  /** Milliseconds until a reply may be sent. */
  get pause(): number {
    return this.owed + this.commands.size * this.everyMs;
  }

  send(line: string): void {
    this.paidAt = Math.max(this.paidAt, performance.now()) + this.everyMs;
    this.write(line);
  }

  /** A command that is waiting already is not added again. */
  queue(line: string): void {
    this.commands.add(line);
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.timer);
    for (const line of this.commands) {
      if (this.owed > 0) break;
      this.commands.delete(line);
      this.send(line);
    }
    if (this.commands.size) this.timer = setTimeout(() => this.flush(), this.owed);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.commands.clear();
  }
}
