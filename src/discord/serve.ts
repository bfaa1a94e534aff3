import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { type APIInteraction, REST } from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import { applicationIdOf, type Config } from "../app/config.ts";
import { Pool } from "../app/pool.ts";
import { Pythia } from "../app/pythia.ts";
import { Refusal } from "../refusal.ts";
import { DEFAULT_DATABASE } from "../store/location.ts";
import { Store } from "../store/store.ts";
import { Callbacks } from "./callback.ts";
import { type Acknowledge, deliver } from "./deliver.ts";
import { openGateway } from "./gateway.ts";
import { Handler } from "./handler.ts";
import { type EndpointOptions, openEndpoint } from "./http.ts";
import { createLog, faultOf } from "./log.ts";
import { register } from "./registration.ts";

const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Reset the token on the developer portal's Bot page and set the new one.";
const AUTHENTICATION_FAILED = 4004;
/** Longer than the worker pool's time limit. */
const LONGEST_GOODBYE_MS = 15_000;

function startFailure(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { status, code, message = "" } = error as { status?: number; code?: unknown; message?: string };
  if (status === 401 || code === "TokenInvalid" || /authentication failed/i.test(message))
    return new Refusal(BAD_TOKEN);
  if (status === 403)
    return new Refusal("Discord refused access. If DISCORD_GUILD_ID is set, add the bot to that server first.");
  return new Refusal(`Cannot start on Discord: ${message.split("\n")[0] || code}.`);
}

function lost(code: number): never {
  console.error(
    code === AUTHENTICATION_FAILED ? BAD_TOKEN : `Discord closed the connection for good, with code ${code}.`,
  );
  process.exit(1);
}

/** Runs the bot until a signal ends it. */
export async function serve(config: Config): Promise<void> {
  const { token, apiUrl, guildId, publicKey, host, port } = config;
  if (!token) throw new Refusal("DISCORD_TOKEN is not set. Put the bot's token in .env; see .env.example.");
  // Left alone, V8 lets garbage reach four times the live heap before it collects, and memory swings by 100 MB.
  setFlagsFromString("--heap-growing-percent=50");
  const log = createLog(config.logLevel);
  const applicationId = applicationIdOf(token);
  // Discord exempts interaction replies from its limit of 50 requests a second, but the library counts edits.
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: 10_000,
    handlerSweepInterval: 60_000,
  }).setToken(token);
  const [store, pool] = [new Store(config.databaseUrl ?? DEFAULT_DATABASE), new Pool()];
  const handler = new Handler(new Pythia({ defaultGame: config.defaultGame, store, pool }), log, config.rateLimit);

  const callbacks = new Callbacks(rest, apiUrl);
  const inFlight = new Set<Promise<unknown>>();
  const receive = (interaction: APIInteraction, acknowledge: Acknowledge = callbacks.to(interaction)): void => {
    const delivery = deliver(interaction, handler, rest, acknowledge)
      .catch((error: unknown) => log.warn({ fault: faultOf(error) }, "a reply was not delivered"))
      .finally(() => inFlight.delete(delivery));
    inFlight.add(delivery);
  };
  // Discord does not say that an HTTP response may carry files, so those go by the callback route.
  const receiveOverHttp: EndpointOptions["receive"] = (interaction, inBody, accepted) =>
    receive(interaction, (body, files) =>
      files ? callbacks.to(interaction)(body, files).finally(accepted) : inBody(body),
    );

  try {
    await store.open();
    const registered = await register(rest, COMMANDS, applicationId, guildId);
    const close = publicKey
      ? await openEndpoint({ publicKey, host, port, receive: receiveOverHttp })
      : await openGateway({ token, apiUrl, log, receive: (interaction) => receive(interaction), lost });
    const finish = async (): Promise<void> => {
      log.info({ inFlight: inFlight.size }, "stopping");
      await close();
      await Promise.all(inFlight);
      await Promise.all([pool.close(), store.close()]);
    };
    for (const signal of ["SIGTERM", "SIGINT"]) {
      process.once(signal, () => Promise.race([finish(), sleep(LONGEST_GOODBYE_MS)]).finally(() => process.exit(0)));
    }
    const invite = `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
    log.info({ over: publicKey ? `http://${host}:${port}/interactions` : "the gateway", registered, invite }, "ready");
  } catch (error) {
    throw startFailure(error);
  }
}
