import { type APIInteraction, REST } from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import { applicationIdOf, type Config } from "../app/config.ts";
import { Pool } from "../app/pool.ts";
import { Pythia } from "../app/pythia.ts";
import { Refusal } from "../refusal.ts";
import { DEFAULT_DATABASE } from "../store/location.ts";
import { Store } from "../store/store.ts";
import { deliver } from "./deliver.ts";
import { openGateway } from "./gateway.ts";
import { Handler } from "./handler.ts";
import { createLog, faultOf } from "./log.ts";
import { register } from "./registration.ts";

const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Reset the token on the developer portal's Bot page and set the new one.";
const AUTHENTICATION_FAILED = 4004;

function startFailure(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { status, code, message = "" } = error as { status?: number; code?: unknown; message?: string };
  if (status === 401 || code === "TokenInvalid" || /authentication failed/i.test(message))
    return new Refusal(BAD_TOKEN);
  if (status === 403)
    return new Refusal("Discord refused access. If DISCORD_GUILD_ID is set, add the bot to that server first.");
  return new Refusal(`Cannot start on Discord: ${message.split("\n")[0] || code}.`);
}

/** Runs the bot until a signal ends it. */
export async function serve(config: Config): Promise<void> {
  const { token, apiUrl, guildId } = config;
  if (!token) throw new Refusal("DISCORD_TOKEN is not set. Put the bot's token in .env; see .env.example.");
  const log = createLog(config.logLevel);
  const applicationId = applicationIdOf(token);
  // Discord exempts interaction replies from its limit of 50 requests a second, but the library counts edits.
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: 10_000,
    handlerSweepInterval: 60_000,
  }).setToken(token);
  const store = new Store(config.databaseUrl ?? DEFAULT_DATABASE);
  await store.open();
  const handler = new Handler(new Pythia({ defaultGame: config.defaultGame, store, pool: new Pool() }), log);

  const receive = async (interaction: APIInteraction): Promise<void> => {
    try {
      await deliver(interaction, handler, rest);
    } catch (error) {
      log.warn({ fault: faultOf(error) }, "a reply was not delivered");
    }
  };
  const lost = (code: number): never => {
    console.error(
      code === AUTHENTICATION_FAILED ? BAD_TOKEN : `Discord closed the connection for good, with code ${code}.`,
    );
    process.exit(1);
  };

  try {
    const changed = await register(rest, COMMANDS, applicationId, guildId);
    log.info(changed ? "commands registered" : "commands are up to date");
    const close = await openGateway({ token, apiUrl, log, receive, lost });
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => close().finally(() => process.exit(0)));
  } catch (error) {
    throw startFailure(error);
  }
  log.info({ invite: `https://discord.com/oauth2/authorize?client_id=${applicationId}` }, "ready");
}
