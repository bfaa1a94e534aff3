import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  type APIInteractionResponse,
  DefaultRestOptions,
  DefaultUserAgent,
  DiscordAPIError,
  type DiscordErrorData,
  type RawFile,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { FormData, Pool } from "undici";
import { within } from "../deadline.ts";
import type { Acknowledge } from "./deliver.ts";
import { exchange } from "./exchange.ts";

/** How long Discord waits for a first response. */
const DEADLINE_MS = 3000;
/** An attempt this slow gets a rival, but is left to run: it may yet arrive first. */
const STALLED_MS = 1000;
/** With less time left, another attempt is not worth making. */
const ROUND_TRIP_MS = 250;
const TIMEOUT_MS = 5000;
const MOST_ATTEMPTS = 4;

const FORM_HEADERS = { "user-agent": DefaultUserAgent };
const JSON_HEADERS = { ...FORM_HEADERS, "content-type": "application/json" };

interface Outcome {
  /** Missing if Discord took the response. */
  readonly error?: unknown;
  /** Missing if it is no use trying again. */
  readonly retryInMs?: number;
}

function formOf(json: string, files: readonly RawFile[]): FormData {
  const form = new FormData();
  form.append("payload_json", json);
  for (const [i, { name, data, contentType }] of files.entries()) {
    form.append(
      `files[${i}]`,
      new Blob([data instanceof Uint8Array ? data : String(data)], { type: contentType }),
      name,
    );
  }
  return form;
}

function errorIn(text: string, status: number): DiscordAPIError {
  let said: DiscordErrorData = { code: 0, message: `status ${status}` };
  try {
    said = { ...said, ...JSON.parse(text) };
  } catch {
    // A proxy's page says no more than its status does.
  }
  return new DiscordAPIError(said, said.code, status, "POST", "", {});
}

const isAnswered = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

/**
 * Posts first responses. They need no token and belong to no rate-limit bucket, so they skip the library's queue,
 * which costs more CPU than most answers do and whose retries are blind to the deadline.
 */
export class Callbacks {
  private readonly pool: Pool;
  private readonly base: string;

  constructor(apiUrl: string = DefaultRestOptions.api) {
    const { origin, pathname } = new URL(`${apiUrl}/v${DefaultRestOptions.version}`);
    this.pool = new Pool(origin, { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });
    this.base = pathname;
  }

  private async post(route: string, response: APIInteractionResponse, files?: RawFile[]): Promise<Outcome> {
    const json = JSON.stringify(response);
    try {
      const request = {
        method: "POST",
        path: this.base + route,
        headers: files ? FORM_HEADERS : JSON_HEADERS,
        body: files ? formOf(json, files) : json,
      } as const;
      const { statusCode, retryAfter, text } = await exchange(this.pool, request);
      if (statusCode < 300) return {};
      const error = errorIn(text, statusCode);
      if (statusCode === 429) return { error, retryInMs: 1000 * (Number(retryAfter ?? 1) || 0) };
      return { error, retryInMs: statusCode >= 500 ? ROUND_TRIP_MS : undefined };
    } catch (error) {
      return { error, retryInMs: 0 };
    }
  }

  /** Call it as the interaction arrives: its time starts then. */
  to({ id, token }: APIInteraction): Acknowledge {
    const deadline = performance.now() + DEADLINE_MS;
    const timeLeft = (): number => deadline - performance.now();
    return async (response, files) => {
      for (let attempt = 1; ; attempt++) {
        const posted = this.post(Routes.interactionCallback(id, token), response, files);
        const patience = Math.min(STALLED_MS, timeLeft() / 2);
        const isLast = attempt === MOST_ATTEMPTS;
        const outcome = await (isLast || patience < ROUND_TRIP_MS ? posted : within(patience, posted));
        if (!outcome) continue;
        const { error, retryInMs } = outcome;
        // An earlier attempt got through after all.
        if (!error || (attempt > 1 && isAnswered(error))) return;
        if (isLast || retryInMs === undefined || retryInMs >= timeLeft()) throw error;
        await sleep(retryInMs);
      }
    };
  }
}
