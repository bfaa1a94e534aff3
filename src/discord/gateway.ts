import { type APIInteraction, Client, Events, GatewayDispatchEvents, Options } from "discord.js";
import type { Logger } from "pino";
import { faultOf } from "./log.ts";

export interface GatewayOptions {
  readonly token: string;
  readonly apiUrl?: string;
  readonly log: Logger;
  readonly receive: (interaction: APIInteraction) => void;
  /** Discord closed the connection for good. */
  readonly lost: (code: number) => void;
}

/** Connects with no intents and as many shards as Discord advises. Returns the way to disconnect. */
export async function openGateway({ token, apiUrl, log, receive, lost }: GatewayOptions): Promise<() => Promise<void>> {
  const client = new Client({
    intents: [],
    shards: "auto",
    rest: apiUrl ? { api: apiUrl } : {},
    // Left alone, the library remembers every user that it ever sees.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  });
  client.on(Events.Error, (error) => log.error({ fault: faultOf(error) }, "the Discord client failed"));
  client.on(Events.ShardDisconnect, ({ code }) => lost(code));
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  await client.login(token);
  return () => client.destroy();
}
