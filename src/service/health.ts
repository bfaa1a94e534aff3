import type { Logger } from "pino";
import { ownersOf } from "../command/asker.ts";
import type { Store } from "../store/store.ts";

export interface Health {
  readonly ok: boolean;
  readonly database: "ok" | "failing";
}

/** Anyone can ask for the health, so the database is asked no more often than this. */
const PROBE_MS = 1000;

/** Logs the database's failures and recoveries, and returns the way to ask how it is. The cause is only logged. */
export function watchStore(store: Store, log: Logger): () => Promise<Health> {
  store.onTrouble = (cause) =>
    cause === undefined ? log.info("the database works again") : log.error({ cause }, "the database is failing");
  let probe: Promise<unknown> | undefined;
  return async () => {
    // The store learns only by being used, and a replica may be idle.
    probe ??= store.recall(ownersOf({ user: "" })).finally(() => {
      setTimeout(() => {
        probe = undefined;
      }, PROBE_MS).unref();
    });
    await probe;
    return store.trouble === undefined ? { ok: true, database: "ok" } : { ok: false, database: "failing" };
  };
}
