// When a shard may open its next connection. Left alone, the library tries twice a second for ever, in silence.
import { setTimeout as sleep } from "node:timers/promises";
import type { APIGatewaySessionStartLimit } from "discord.js";
import type { Logger } from "pino";
import { backoff, inSeconds } from "../service/waiting.ts";

const FIRST_PAUSE_MS = 1000;
/** At this pace a shard logs in at most 720 times a day, of the 1,000 at which Discord resets the token. */
const LONGEST_PAUSE_MS = 120_000;
/** Left unspent, for shards that log in at the same moment. */
const SPARE_LOGINS = 20;

export const gatewayPause = (failures: number): number => backoff(failures, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);

export class Pacer {
  /** Why the last connection ended. */
  cause?: string;
  private attempts = 0;
  private upSince?: number;

  constructor(private readonly log: Logger) {}

  connected(): void {
    if (this.attempts > 1) this.log.info("the gateway is connected again");
    this.upSince = Date.now();
    this.cause = undefined;
  }

  /** Counts an attempt to connect, and returns how long it must wait. Only a connection that lasted clears the count. */
  nextPause(): number {
    if (this.upSince !== undefined && Date.now() - this.upSince >= LONGEST_PAUSE_MS) this.attempts = 1;
    const { cause = "Discord ended the session, or did not answer" } = this;
    const failures = this.attempts++ - 1;
    this.upSince = this.cause = undefined;
    if (failures < 0) return 0;
    // Discord asks for a reconnection every few hours, so a single one is no trouble.
    const pause = failures && gatewayPause(failures);
    this.log[failures ? "warn" : "info"]({ cause, retrySeconds: inSeconds(pause) }, "the gateway is not connected");
    return pause;
  }

  /** Waits for the next day's logins if today's are nearly spent, whichever shard or earlier process spent them. */
  async spareToken({ remaining, reset_after }: APIGatewaySessionStartLimit): Promise<void> {
    if (remaining > SPARE_LOGINS) return;
    this.log.error(
      { remaining, retrySeconds: inSeconds(reset_after) },
      "today's gateway logins are nearly spent; waiting, so that Discord does not reset the token",
    );
    await sleep(reset_after);
  }
}
