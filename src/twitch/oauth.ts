// Twitch's OAuth calls. Twurple's need a client secret, lack the device flow, and take one failed refresh as final.
import * as z from "zod/mini";
import { Refusal } from "../refusal.ts";
import { type Answer, bodyOf, call } from "./http.ts";
import type { App } from "./settings.ts";

export const SCOPES = ["user:read:chat", "user:write:chat"];

const GRANT = z.object({ access_token: z.string(), refresh_token: z.string(), expires_in: z.number() });
const VALID = z.object({
  client_id: z.string(),
  login: z.string(),
  user_id: z.string(),
  scopes: z.nullable(z.array(z.string())),
});
const DEVICE = z.object({
  device_code: z.string(),
  user_code: z.string(),
  verification_uri: z.string(),
  expires_in: z.number(),
  interval: z.number(),
});

export interface Grant {
  readonly accessToken: string;
  readonly refreshToken: string;
  readonly expiresAt: number;
}

export interface Account {
  readonly id: string;
  readonly name: string;
}

export const loginNeeded = (why: string): Refusal =>
  new Refusal(`${why} Run "pythia twitch-login", then start Pythia again.`);

const isRefusal = ({ status, message }: Answer): boolean => [400, 401, 403].includes(status) && message !== undefined;

async function post(app: App, path: string, fields: Record<string, string>): Promise<Answer> {
  const form = new URLSearchParams({ client_id: app.clientId, ...fields });
  if (app.clientSecret && path === "token") form.set("client_secret", app.clientSecret);
  const answer = await call(`${app.auth}/${path}`, { "content-type": "application/x-www-form-urlencoded" }, `${form}`);
  const said = isRefusal(answer) ? (answer.message ?? "") : "";
  if (/secret/i.test(said))
    throw new Refusal(
      app.clientSecret
        ? "Twitch refuses TWITCH_CLIENT_SECRET. Copy it again from the application's page."
        : "Twitch asks for TWITCH_CLIENT_SECRET, as the application's client type is Confidential.",
    );
  if (/client/i.test(said))
    throw new Refusal("Twitch refuses TWITCH_CLIENT_ID. Copy it again from the application's page.");
  return answer;
}

function grantOf(answer: Answer): Grant {
  const { access_token, refresh_token, expires_in } = bodyOf(answer, GRANT);
  return { accessToken: access_token, refreshToken: refresh_token, expiresAt: Date.now() + expires_in * 1000 };
}

export async function refresh(app: App, refreshToken: string): Promise<Grant> {
  const answer = await post(app, "token", { grant_type: "refresh_token", refresh_token: refreshToken });
  if (isRefusal(answer)) throw loginNeeded("The Twitch login was revoked or has run out.");
  return grantOf(answer);
}

export async function validate(app: App, accessToken: string): Promise<Account> {
  const valid = bodyOf(await call(`${app.auth}/validate`, { authorization: `OAuth ${accessToken}` }), VALID);
  if (valid.client_id !== app.clientId) throw loginNeeded("The Twitch login was made with another TWITCH_CLIENT_ID.");
  if (!SCOPES.every((scope) => valid.scopes?.includes(scope)))
    throw loginNeeded("The Twitch login may not read and write chat.");
  return { id: valid.user_id, name: valid.login };
}

export const askForCode = async (app: App): Promise<z.infer<typeof DEVICE>> =>
  bodyOf(await post(app, "device", { scopes: SCOPES.join(" ") }), DEVICE);

export async function redeemCode(app: App, code: string): Promise<Grant | "pending" | "slower" | "denied" | "expired"> {
  const answer = await post(app, "token", {
    grant_type: "urn:ietf:params:oauth:grant-type:device_code",
    device_code: code,
    scopes: SCOPES.join(" "),
  });
  if (!isRefusal(answer)) return grantOf(answer);
  if (answer.message === "authorization_pending") return "pending";
  if (answer.message === "slow_down") return "slower";
  return /denied|declined/.test(answer.message ?? "") ? "denied" : "expired";
}
