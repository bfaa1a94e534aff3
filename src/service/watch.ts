import type { Logger } from "pino";

interface Fields {
  /** Each channel's troubles are its own. */
  readonly channel?: string;
  /** Until the next try. */
  readonly seconds?: number;
}

/** Logs each cause of a trouble once, and then its end. */
export class Watch {
  private readonly causes = new Map<string | undefined, Set<string>>();

  constructor(
    private readonly log: Logger,
    private readonly failing: string,
    private readonly mended: string,
  ) {}

  failed(cause: string, fields: Fields = {}): void {
    const causes = this.causes.get(fields.channel) ?? new Set();
    if (!causes.has(cause)) this.log.warn({ ...fields, cause }, this.failing);
    this.causes.set(fields.channel, causes.add(cause));
  }

  worked(channel?: string): void {
    if (this.causes.delete(channel)) this.log.info({ channel }, this.mended);
  }
}
