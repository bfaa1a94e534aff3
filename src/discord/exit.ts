import { setTimeout as sleep } from "node:timers/promises";

export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Reset the token on the developer portal's Bot page and set the new one.";

/** EX_CONFIG of sysexits.h, which tells a supervisor that a restart will not help. */
const MISCONFIGURED = 78;
/** Longer than the worker pool's time limit. */
const LONGEST_GOODBYE_MS = 15_000;

/** Ends the process over something that only its owner can mend. */
export function giveUp(why: string): never {
  console.error(why);
  process.exit(MISCONFIGURED);
}

export function exitOnSignal(finish: () => Promise<void>): void {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, () => Promise.race([finish(), sleep(LONGEST_GOODBYE_MS)]).finally(() => process.exit(0)));
  }
}
