// Discord's interactions endpoint, on the same handler as the gateway.
import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { APIInteraction } from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../refusal.ts";
import type { Acknowledge } from "./deliver.ts";
import type { Health } from "./health.ts";
import { Throttle } from "./throttle.ts";

export interface EndpointOptions {
  readonly publicKey: string;
  readonly host: string;
  readonly port: number;
  readonly log: Logger;
  readonly health: () => Promise<Health>;
  /** `inBody` answers in the HTTP response, which is ended empty if the answer has gone another way. */
  readonly receive: (interaction: APIInteraction, inBody: Acknowledge) => Promise<unknown>;
}

export const LARGEST_BODY = 256 * 1024;
/** Allows for a clock that is a little off. An older request may be a replay. */
export const FRESH_SECONDS = 300;
const SLOW_CLIENT_MS = 5000;

function bodyOf(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > LARGEST_BODY) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => resolve(undefined));
  });
}

/** What speaks against a request being Discord's, if anything. */
function doubtAbout({ headers }: IncomingMessage, body: Buffer, key: KeyObject): string | undefined {
  const [signature, timestamp] = [String(headers["x-signature-ed25519"]), String(headers["x-signature-timestamp"])];
  if (!/^\d+$/.test(timestamp) || !/^[\da-f]{128}$/i.test(signature))
    return "it has no signature; a proxy must pass on the X-Signature headers";
  if (!verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, "hex")))
    return "its signature is wrong; Discord sends a few such as a test, but if all are, check DISCORD_PUBLIC_KEY";
  return Math.abs(Date.now() / 1000 - Number(timestamp)) > FRESH_SECONDS
    ? `it was signed over ${FRESH_SECONDS} seconds from now; it is a replay, or this machine's clock is wrong`
    : undefined;
}

function parsed(body: Buffer): APIInteraction | undefined {
  try {
    const interaction = JSON.parse(body.toString());
    return typeof interaction?.type === "number" ? interaction : undefined;
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, status: number, json?: unknown): void {
  if (response.headersSent) return;
  // After a refusal, the rest of the request is not worth reading.
  const headers = json ? { "content-type": "application/json" } : status >= 400 ? { connection: "close" } : {};
  response.writeHead(status, headers).end(json ? JSON.stringify(json) : undefined);
}

async function route(
  request: IncomingMessage,
  response: ServerResponse,
  isFromDiscord: (request: IncomingMessage, body: Buffer) => boolean,
  { health, receive }: EndpointOptions,
): Promise<void> {
  const path = request.url?.split("?")[0];
  // Always 200: a replica answers questions without its database, so it must not be restarted or left out for that.
  if (path === "/healthz" && (request.method === "GET" || request.method === "HEAD"))
    return send(response, 200, await health());
  if (path !== "/interactions") return send(response, 404);
  if (request.method !== "POST") return send(response, 405);
  const body = Number(request.headers["content-length"]) > LARGEST_BODY ? undefined : await bodyOf(request);
  if (!body) return send(response, 413);
  if (!isFromDiscord(request, body)) return send(response, 401);
  const interaction = parsed(body);
  if (!interaction) return send(response, 400);
  await receive(interaction, async (answer) => send(response, 200, answer));
  send(response, 202);
}

/** Starts listening, and returns the way to stop once the open requests are answered. */
export async function openEndpoint(options: EndpointOptions): Promise<() => Promise<unknown>> {
  const { publicKey, host, port, log } = options;
  const x = Buffer.from(publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  // Anyone can send a bad request, so each cause is logged once a minute.
  const complaints = new Throttle(1);
  const isFromDiscord = (request: IncomingMessage, body: Buffer): boolean => {
    const cause = doubtAbout(request, body, key);
    if (cause && !complaints.wait(cause)) log.warn({ cause }, "a request was refused");
    return !cause;
  };
  const limits = { headersTimeout: SLOW_CLIENT_MS, requestTimeout: SLOW_CLIENT_MS, connectionsCheckingInterval: 1000 };
  const server = createServer(limits, (request, response) => route(request, response, isFromDiscord, options));
  // Longer than a proxy keeps an idle connection, so that it never reuses one that is closing.
  server.keepAliveTimeout = 65_000;
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === "EADDRINUSE" ? "it is in use" : code;
    throw new Refusal(`Cannot listen on port ${port} of ${host}: ${why}. Check PORT and HOST.`);
  });
  return async () => {
    const sweeping = setInterval(() => server.closeIdleConnections(), 50);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweeping);
  };
}
