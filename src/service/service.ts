import type { Logger } from "pino";
import type { Config } from "../app/config.ts";
import type { Pythia } from "../app/pythia.ts";
import type { Throttle } from "./throttle.ts";
import type { Web } from "./web.ts";

/** What the front ends of one process share. */
export interface Service {
  readonly config: Config;
  readonly log: Logger;
  readonly pythia: Pythia;
  /** Each user's allowance, unless RATE_LIMIT is off. */
  readonly requests?: Throttle;
  readonly web: Web;
}

export interface FrontEnd {
  /** Resolves, with fields for the log, once it first answers. It rejects only if trying again cannot help. */
  start(): Promise<Record<string, unknown>>;
  /** Takes no new work, and finishes what is in flight. It may be called at any time, and twice. */
  close(): Promise<unknown>;
}

/**
 * Checks a front end's settings, and connects to nothing yet.
 * `giveUp` stops it for good, over something that only the host can mend.
 */
export type Prepare = (service: Service, giveUp: (why: string) => void) => FrontEnd;
