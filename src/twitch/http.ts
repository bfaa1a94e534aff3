import { request } from "undici";
import type * as z from "zod/mini";
import { asTrouble, Trouble } from "./trouble.ts";

export const TIMEOUT_MS = 10_000;

export interface Answer {
  readonly status: number;
  readonly json: unknown;
  /** Twitch's own words for a refusal. A proxy's page has none. */
  readonly message?: string;
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One attempt. It rejects, with a `Trouble`, only if no answer came. */
export async function call(url: string, headers: Record<string, string>, body?: string): Promise<Answer> {
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await request(url, { method, headers, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const json = parsed(await response.body.text());
    const { message } = (json ?? {}) as { message?: unknown };
    return { status: response.statusCode, json, message: typeof message === "string" ? message : undefined };
  } catch (error) {
    throw asTrouble(error);
  }
}

export function bodyOf<Body>({ status, json }: Answer, schema: z.ZodMiniType<Body>): Body {
  if (status >= 300) throw new Trouble(`status ${status}`, status);
  const body = schema.safeParse(json);
  if (!body.success) throw new Trouble("an answer of an unknown form");
  return body.data;
}
