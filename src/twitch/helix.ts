import { ApiClient } from "@twurple/api";
import * as z from "zod/mini";
import type { Credentials } from "./credentials.ts";
import { bodyOf, call, TIMEOUT_MS } from "./http.ts";
import { type Account, SCOPES } from "./oauth.ts";
import type { App } from "./settings.ts";
import { asTrouble, Trouble } from "./trouble.ts";

const SENT = z.object({
  data: z.tuple([z.object({ is_sent: z.boolean(), drop_reason: z.nullish(z.object({ code: z.string() })) })]),
});

declare module "@twurple/api-call" {
  interface TwitchApiCallFetchOptions {
    signal?: AbortSignal;
  }
}

/** Twitch's API, as the bot's account. */
export class Helix {
  constructor(
    private readonly app: App,
    private readonly credentials: Credentials,
    private readonly userId: string,
  ) {}

  /** Each call has a client of its own: a shared one has no time limit, and its queue stalls behind a failed call. */
  private twurple<Result>(use: (api: ApiClient) => Promise<Result>): Promise<Result> {
    return this.credentials.use((accessToken) => {
      const { userId } = this;
      const token = { accessToken, userId, scope: SCOPES, refreshToken: null, expiresIn: null, obtainmentTimestamp: 0 };
      const api = new ApiClient({
        authProvider: {
          clientId: this.app.clientId,
          getCurrentScopesForUser: () => SCOPES,
          getAccessTokenForUser: async () => token,
          getAnyAccessToken: async () => token,
        },
        fetchOptions: { signal: AbortSignal.timeout(TIMEOUT_MS) },
        logger: { custom: () => {} },
      });
      return use(api).catch((error: unknown) => {
        throw asTrouble(error);
      });
    });
  }

  /** Those that exist. */
  async accounts(names: string[]): Promise<Account[]> {
    const users = await this.twurple((api) => api.users.getUsersByNames(names));
    return users.map(({ id, name }) => ({ id, name }));
  }

  async subscribe(channelId: string, sessionId: string): Promise<void> {
    const transport = { method: "websocket", session_id: sessionId } as const;
    await this.twurple((api) =>
      api.asUser(this.userId, ({ eventSub }) => eventSub.subscribeToChannelChatMessageEvents(channelId, transport)),
    ).catch((error: unknown) => {
      const existsAlready = error instanceof Trouble && error.status === 409;
      if (!existsAlready) throw error;
    });
  }

  /** Not through Twurple, which sends again after a 5xx or a 429: that can post twice, and breaks the rate rules. */
  async reply(channelId: string, parentId: string, message: string): Promise<void> {
    const body = { broadcaster_id: channelId, sender_id: this.userId, message, reply_parent_message_id: parentId };
    const { data } = await this.credentials.use(async (token) => {
      const headers = {
        authorization: `Bearer ${token}`,
        "client-id": this.app.clientId,
        "content-type": "application/json",
      };
      return bodyOf(await call(`${this.app.helix}/chat/messages`, headers, JSON.stringify(body)), SENT);
    });
    const [{ is_sent, drop_reason }] = data;
    if (!is_sent) throw new Trouble(drop_reason?.code || "dropped with no reason");
  }
}
