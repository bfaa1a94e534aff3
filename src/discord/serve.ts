import { setFlagsFromString } from "node:v8";
import { type APIInteraction, InteractionType, REST } from "discord.js";
import { applicationIdOf, type Config } from "../app/config.ts";
import { Pool } from "../app/pool.ts";
import { Pythia } from "../app/pythia.ts";
import { Refusal } from "../refusal.ts";
import { DEFAULT_DATABASE } from "../store/location.ts";
import { Store } from "../store/store.ts";
import { Callbacks } from "./callback.ts";
import { type Acknowledge, deliver } from "./deliver.ts";
import { exitOnSignal, giveUp } from "./exit.ts";
import { Gateway } from "./gateway.ts";
import { Handler } from "./handler.ts";
import { watchStore } from "./health.ts";
import { type EndpointOptions, openEndpoint } from "./http.ts";
import { createLog, faultOf } from "./log.ts";
import { Registrar } from "./registrar.ts";
import { within } from "./waiting.ts";

/** The bot answers meanwhile; only the line that says so waits. */
const REGISTRATION_MS = 5000;

function restFor(token: string, apiUrl?: string): REST {
  return new REST({
    ...(apiUrl && { api: apiUrl }),
    // Discord exempts interaction replies from its limit of 50 requests a second, but the library counts edits.
    globalRequestsPerSecond: 10_000,
    handlerSweepInterval: 60_000,
    // The limit on new commands lasts a day, which the library would sleep through without a word.
    rejectOnRateLimit: ({ route, retryAfter, timeToReset }) =>
      route.startsWith("/applications") && Math.max(retryAfter, timeToReset) > REGISTRATION_MS,
  }).setToken(token);
}

function isInteraction(payload: unknown): payload is APIInteraction {
  const { id, token } = (payload ?? {}) as Partial<APIInteraction>;
  return typeof id === "string" && typeof token === "string";
}

/** Runs the bot until a signal ends it. */
export async function serve(config: Config): Promise<void> {
  const { token, apiUrl, guildId, publicKey, host, port } = config;
  if (!token) throw new Refusal("DISCORD_TOKEN is not set. Put the bot's token in .env; see .env.example.");
  // Left alone, V8 lets garbage reach four times the live heap before it collects, and memory swings by 100 MB.
  setFlagsFromString("--heap-growing-percent=50");
  const log = createLog(config.logLevel);
  // The library reads each frame in a promise that nobody awaits. One bad frame must not cost everyone their bot.
  process.on("unhandledRejection", (error) => log.error({ fault: faultOf(error) }, "a background task failed"));
  const applicationId = applicationIdOf(token);
  const rest = restFor(token, apiUrl);
  const store = new Store(config.databaseUrl ?? DEFAULT_DATABASE);
  const pool = new Pool({ onFault: (error) => log.error({ fault: faultOf(error) }, "a worker thread failed") });
  const pythia = new Pythia({ defaultGame: config.defaultGame, store, pool });
  const handler = new Handler(pythia, log, config.rateLimit, apiUrl);
  const registrar = new Registrar({ rest, log, applicationId, guildId, publicKey, hopeless: giveUp });

  const callbacks = new Callbacks(apiUrl);
  const inFlight = new Set<Promise<unknown>>();
  const answer = (interaction: APIInteraction, acknowledge: Acknowledge): Promise<unknown> => {
    const delivery = deliver(interaction, handler, rest, acknowledge)
      .catch((error: unknown) => log.warn({ fault: faultOf(error) }, "a reply was not delivered"))
      .finally(() => inFlight.delete(delivery));
    inFlight.add(delivery);
    const registeredIn = interaction.type === InteractionType.ApplicationCommand && interaction.data?.guild_id;
    if (registeredIn) registrar.search([registeredIn]);
    return delivery;
  };
  const receiveOverGateway = (payload: unknown): unknown =>
    isInteraction(payload) ? answer(payload, callbacks.to(payload)) : log.warn("an event held no interaction");
  // Discord does not say that an HTTP response may carry files, so those go by the callback route.
  const receiveOverHttp: EndpointOptions["receive"] = (interaction, inBody) => {
    const byCallback = callbacks.to(interaction);
    return answer(interaction, (body, files) => (files ? byCallback(body, files) : inBody(body)));
  };

  // Set before anything that can hang: a container's first process ignores a signal that has no handler.
  let close: (() => Promise<unknown>) | undefined;
  exitOnSignal(async () => {
    log.info({ inFlight: inFlight.size }, "stopping");
    if (!close) return;
    await close();
    await Promise.all(inFlight);
    await Promise.all([pool.close(), store.close()]);
  });

  await store.open();
  const health = watchStore(store, log);
  let connected: Promise<void> | undefined;
  if (publicKey) {
    close = await openEndpoint({ publicKey, host, port, log, health, receive: receiveOverHttp });
  } else {
    const joined = (guildIds: string[]): void => registrar.search(guildIds);
    const gateway = new Gateway({ token, apiUrl, log, receive: receiveOverGateway, joined, lost: giveUp });
    close = () => gateway.close();
    connected = gateway.open();
  }
  const [registered = false] = await Promise.all([within(REGISTRATION_MS, registrar.start()), connected]);
  const invite = `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
  log.info({ over: publicKey ? `http://${host}:${port}/interactions` : "the gateway", registered, invite }, "ready");
}
