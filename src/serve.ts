// Runs every front end that is set up, until a signal ends them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Config, FrontEndName } from "./app/config.ts";
import { Pool } from "./app/pool.ts";
import { Pythia } from "./app/pythia.ts";
import { Refusal } from "./refusal.ts";
import { Crew } from "./service/crew.ts";
import { watchStore } from "./service/health.ts";
import { createLog, faultOf } from "./service/log.ts";
import type { Prepare } from "./service/service.ts";
import { Throttle } from "./service/throttle.ts";
import { Web } from "./service/web.ts";
import { DEFAULT_DATABASE, IN_MEMORY } from "./store/location.ts";
import { Store } from "./store/store.ts";

/** One that is not set up is never loaded. */
const FRONT_ENDS: Readonly<Record<FrontEndName, () => Promise<{ prepare: Prepare }>>> = {
  discord: () => import("./discord/front-end.ts"),
  irc: () => import("./irc/front-end.ts"),
  line: () => import("./line/front-end.ts"),
  twitch: () => import("./twitch/front-end.ts"),
};

const NOTHING_SET_UP =
  "DISCORD_TOKEN is not set, nor IRC_URL, TWITCH_CHANNELS or LINE_ROUTE. Put one in .env; see .env.example.";
const WARM_UP_MS = 2000;
/** Longer than the worker pool's time limit. */
const LONGEST_GOODBYE_MS = 15_000;

function exitOnSignal(finish: () => Promise<void>): void {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, () => Promise.race([finish(), sleep(LONGEST_GOODBYE_MS)]).finally(() => process.exit(0)));
  }
}

export async function serve(config: Config): Promise<void> {
  const { frontEnds, defaultGame, rateLimit } = config;
  if (!frontEnds.length) throw new Refusal(NOTHING_SET_UP);
  const log = createLog(config.logLevel);
  // Libraries read each frame in a promise that nobody awaits. One bad frame must not cost everyone their bot.
  process.on("unhandledRejection", (error) => log.error({ fault: faultOf(error) }, "a background task failed"));
  const remembers = frontEnds.some((name) => name !== "line");
  const store = new Store(remembers ? (config.databaseUrl ?? DEFAULT_DATABASE) : IN_MEMORY);
  const pool = new Pool({ onFault: (error) => log.error({ fault: faultOf(error) }, "a worker thread failed") });
  const crew = new Crew(log);
  const web = new Web(config.host, config.port, async () => ({
    ...(await storeHealth()),
    ...(crew.stopped.length && { ok: false, stopped: crew.stopped }),
  }));
  const pythia = new Pythia({ defaultGame, store, pool });
  const service = { config, log, pythia, web, requests: rateLimit ? new Throttle(rateLimit) : undefined };

  // Set before anything that can hang: a container's first process ignores a signal that has no handler.
  let hasStarted = false;
  exitOnSignal(async () => {
    log.info("stopping");
    if (!hasStarted) return;
    await web.close();
    await crew.close();
    await Promise.all([pool.close(), store.close()]);
  });

  const loading = Promise.all(frontEnds.map(async (name) => [name, await FRONT_ENDS[name]()] as const));
  const [loaded] = await Promise.all([loading, store.open()]);
  for (const [name, { prepare }] of loaded) crew.add(name, prepare, service);
  const storeHealth = watchStore(store, log);
  hasStarted = true;
  crew.start();
  // The first plain question reads its indexes, which should hold up no player.
  setTimeout(() => pythia.line("/ask can I eat a newt", { asker: { user: "", hero: false } }), WARM_UP_MS).unref();
}
