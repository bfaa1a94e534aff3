// Discord's interactions endpoint, on the same handler as the gateway.
import { createPublicKey, type KeyObject, verify } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { APIInteraction } from "discord.js";
import type { Logger } from "pino";
import { Throttle } from "../service/throttle.ts";
import { type Route, send } from "../service/web.ts";
import type { Acknowledge } from "./deliver.ts";

/** `inBody` answers in the HTTP response, which is ended empty if the answer has gone another way. */
export type Receive = (interaction: APIInteraction, inBody: Acknowledge) => Promise<unknown>;

export const LARGEST_BODY = 256 * 1024;
/** Allows for a clock that is a little off. An older request may be a replay. */
export const FRESH_SECONDS = 300;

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

export function endpoint(publicKey: string, log: Logger, receive: Receive): Route {
  const x = Buffer.from(publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  // Anyone can send a bad request, so each cause is logged once a minute.
  const complaints = new Throttle(1);
  return async (request, response) => {
    if (request.method !== "POST") return send(response, 405);
    const body = Number(request.headers["content-length"]) > LARGEST_BODY ? undefined : await bodyOf(request);
    if (!body) return send(response, 413);
    const cause = doubtAbout(request, body, key);
    if (cause && !complaints.wait(cause)) log.warn({ cause }, "a request was refused");
    if (cause) return send(response, 401);
    const interaction = parsed(body);
    if (!interaction) return send(response, 400);
    await receive(interaction, async (answer) => send(response, 200, answer));
    send(response, 202);
  };
}
