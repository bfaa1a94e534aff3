import type { Logger } from "pino";
import { Refusal } from "../refusal.ts";
import { faultOf } from "./log.ts";
import type { FrontEnd, Prepare, Service } from "./service.ts";

/** EX_CONFIG of sysexits.h, which tells a supervisor that a restart will not help. */
const MISCONFIGURED = 78;

/** The front ends of one process. One that fails is stopped alone, and the process ends with the last. */
export class Crew {
  readonly stopped: string[] = [];
  private readonly running = new Map<string, FrontEnd>();

  constructor(private readonly log: Logger) {}

  add(name: string, prepare: Prepare, service: Service): void {
    this.running.set(
      name,
      prepare(service, (why) => this.stop(name, why, MISCONFIGURED)),
    );
  }

  private stop(name: string, why: string, exitCode: number): void {
    const frontEnd = this.running.get(name);
    if (!frontEnd) return;
    this.running.delete(name);
    if (!this.running.size) {
      console.error(why);
      process.exit(exitCode);
    }
    this.stopped.push(name);
    this.log.error({ frontEnd: name, cause: why }, "a front end has stopped; the others go on");
    frontEnd.close();
  }

  /** Waits for none of them, as one may be trying for hours. */
  start(): void {
    for (const [name, frontEnd] of this.running) {
      frontEnd.start().then(
        (fields) => this.running.has(name) && this.log.info({ frontEnd: name, ...fields }, "ready"),
        (error: unknown) => {
          if (!(error instanceof Refusal)) this.log.error({ frontEnd: name, fault: faultOf(error) }, "a start failed");
          this.stop(name, error instanceof Refusal ? error.message : `${name} could not start; see the log.`, 1);
        },
      );
    }
  }

  close(): Promise<unknown> {
    return Promise.allSettled([...this.running.values()].map((frontEnd) => frontEnd.close()));
  }
}
