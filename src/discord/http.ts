// Discord's interactions endpoint, on the same handler as the gateway.
import { createPublicKey, type KeyObject, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { APIInteraction } from "discord.js";
import { Refusal } from "../refusal.ts";
import type { Acknowledge } from "./deliver.ts";

export interface EndpointOptions {
  readonly publicKey: string;
  readonly host: string;
  readonly port: number;
  /** `inBody` answers in the HTTP response, and `accepted` ends it empty once the answer has gone another way. */
  readonly receive: (interaction: APIInteraction, inBody: Acknowledge, accepted: () => void) => void;
}

export const LARGEST_BODY = 256 * 1024;
/** Allows for a clock that is a little off. An older request may be a replay. */
const FRESH_SECONDS = 300;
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

function isFromDiscord({ headers }: IncomingMessage, body: Buffer, key: KeyObject): boolean {
  const [signature, timestamp] = [String(headers["x-signature-ed25519"]), String(headers["x-signature-timestamp"])];
  const fresh = /^\d+$/.test(timestamp) && Math.abs(Date.now() / 1000 - Number(timestamp)) <= FRESH_SECONDS;
  if (!fresh || !/^[\da-f]{128}$/i.test(signature)) return false;
  return verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, "hex"));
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
  key: KeyObject,
  receive: EndpointOptions["receive"],
): Promise<void> {
  const path = request.url?.split("?")[0];
  if (path === "/healthz" && (request.method === "GET" || request.method === "HEAD"))
    return send(response, 200, { ok: true });
  if (path !== "/interactions") return send(response, 404);
  if (request.method !== "POST") return send(response, 405);
  const body = Number(request.headers["content-length"]) > LARGEST_BODY ? undefined : await bodyOf(request);
  if (!body) return send(response, 413);
  if (!isFromDiscord(request, body, key)) return send(response, 401);
  const interaction = parsed(body);
  if (!interaction) return send(response, 400);
  receive(
    interaction,
    async (answer) => send(response, 200, answer),
    () => send(response, 202),
  );
}

/** Starts listening, and returns the way to stop once the open requests are answered. */
export async function openEndpoint({
  publicKey,
  host,
  port,
  receive,
}: EndpointOptions): Promise<() => Promise<unknown>> {
  const x = Buffer.from(publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const limits = { headersTimeout: SLOW_CLIENT_MS, requestTimeout: SLOW_CLIENT_MS, connectionsCheckingInterval: 1000 };
  const server = createServer(limits, (request, response) => route(request, response, key, receive));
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
