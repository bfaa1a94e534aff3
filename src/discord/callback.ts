import { setTimeout as sleep } from "node:timers/promises";
import { type APIInteraction, DefaultRestOptions, DefaultUserAgent, type REST, Routes } from "discord.js";
import { Pool } from "undici";
import type { Acknowledge } from "./deliver.ts";

const TIMEOUT_MS = 15_000;

/**
 * Posts first responses. They need no token and belong to no rate-limit bucket, so the usual one skips the library's
 * queue, which costs more CPU than most answers do. Files, and any second attempt, go through the library.
 */
export class Callbacks {
  private readonly pool: Pool;
  private readonly base: string;

  constructor(
    private readonly rest: REST,
    apiUrl: string = DefaultRestOptions.api,
  ) {
    const { origin, pathname } = new URL(`${apiUrl}/v${DefaultRestOptions.version}`);
    this.pool = new Pool(origin, { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
    this.base = pathname;
  }

  /** Returns whether the response still has to be sent. */
  private async mustRetry(route: string, body: unknown): Promise<boolean> {
    const headers = { "content-type": "application/json", "user-agent": DefaultUserAgent };
    const request = { method: "POST", path: this.base + route, headers, body: JSON.stringify(body) } as const;
    const response = await this.pool.request(request).catch(() => undefined);
    if (!response) return true;
    const { statusCode: status } = response;
    await response.body.dump();
    if (status === 429) await sleep(Math.min(TIMEOUT_MS, 1000 * Number(response.headers["retry-after"] ?? 1)));
    else if (status >= 300 && status < 500) throw Object.assign(new Error("Discord refused a response"), { status });
    return status >= 300;
  }

  to({ id, token }: APIInteraction): Acknowledge {
    const route = Routes.interactionCallback(id, token);
    return async (body, files) => {
      if (files || (await this.mustRetry(route, body))) await this.rest.post(route, { body, files, auth: false });
    };
  }
}
