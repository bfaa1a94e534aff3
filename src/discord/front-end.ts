import { type APIInteraction, InteractionType, REST } from "discord.js";
import { applicationIdOf } from "../app/config.ts";
import { within } from "../deadline.ts";
import { faultOf } from "../service/log.ts";
import type { Prepare } from "../service/service.ts";
import { Callbacks } from "./callback.ts";
import { type Acknowledge, deliver } from "./deliver.ts";
import { Gateway } from "./gateway.ts";
import { Handler } from "./handler.ts";
import { endpoint, type Receive } from "./http.ts";
import { Registrar } from "./registrar.ts";

const PATH = "/interactions";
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

export const prepare: Prepare = ({ config, log, pythia, requests, web }, giveUp) => {
  const { token = "", apiUrl, guildId, publicKey } = config;
  const applicationId = applicationIdOf(token);
  const rest = restFor(token, apiUrl);
  const handler = new Handler(pythia, log, requests, apiUrl);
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
  const receiveOverHttp: Receive = (interaction, inBody) => {
    const byCallback = callbacks.to(interaction);
    return answer(interaction, (body, files) => (files ? byCallback(body, files) : inBody(body)));
  };

  const joined = (guildIds: string[]): void => registrar.search(guildIds);
  const gateway = new Gateway({ token, apiUrl, log, receive: receiveOverGateway, joined, lost: giveUp });

  return {
    async start() {
      const over = publicKey ? await web.add(PATH, endpoint(publicKey, log, receiveOverHttp)) : "the gateway";
      const connected = publicKey ? undefined : gateway.open();
      const [registered = false] = await Promise.all([within(REGISTRATION_MS, registrar.start()), connected]);
      return { over, registered, invite: `https://discord.com/oauth2/authorize?client_id=${applicationId}` };
    },
    async close() {
      registrar.stop();
      web.remove(PATH);
      await gateway.close();
      await Promise.all(inFlight);
    },
  };
};
