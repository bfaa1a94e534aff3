import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

const { publicKey, privateKey } = generateKeyPairSync("ed25519");
const DISCORD_PUBLIC_KEY = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const endpointOn = (port) => ({ DISCORD_PUBLIC_KEY, HOST: "127.0.0.1", PORT: String(port) });

/** Posts as Discord would. `age` backdates the signature, and `sent` replaces the body after signing. */
export function post(port, payload, { age = 0, sent } = {}) {
  const body = typeof payload === "string" ? payload : JSON.stringify(payload);
  const timestamp = String(Math.floor(Date.now() / 1000) - age);
  const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString("hex");
  const headers = { "x-signature-ed25519": signature, "x-signature-timestamp": timestamp };
  return fetch(`http://127.0.0.1:${port}/interactions`, { method: "POST", headers, body: sent ?? body });
}
