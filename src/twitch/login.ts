// pythia twitch-login: the device code flow, which needs no redirect address and no browser on this machine.
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "../app/config.ts";
import { Refusal } from "../refusal.ts";
import { askForCode, type Grant, redeemCode, validate } from "./oauth.ts";
import { type App, readApp } from "./settings.ts";
import { checkWritable, saveToken } from "./token-file.ts";
import { Trouble } from "./trouble.ts";

const AGAIN = 'Run "pythia twitch-login" again.';
const SLOWER_MS = 5000;

async function authorized(app: App): Promise<Grant> {
  const code = await askForCode(app);
  console.log(`Open ${code.verification_uri}`);
  console.log(`as the account that Pythia will speak as, and confirm the code ${code.user_code}. Waiting...`);
  const deadline = Date.now() + code.expires_in * 1000;
  for (let pause = code.interval * 1000; Date.now() < deadline; ) {
    await sleep(pause);
    const result = await redeemCode(app, code.device_code).catch((error: unknown) => {
      // The code outlives a short outage.
      if (error instanceof Trouble) return "pending" as const;
      throw error;
    });
    if (typeof result === "object") return result;
    if (result === "denied") throw new Refusal(`The login was declined on Twitch. ${AGAIN}`);
    if (result === "expired") break;
    if (result === "slower") pause += SLOWER_MS;
  }
  throw new Refusal(`The code ran out before it was confirmed. ${AGAIN}`);
}

export async function logIn({ read, frontEnds }: Config): Promise<void> {
  const app = readApp(read);
  await checkWritable(app.tokenFile);
  try {
    const grant = await authorized(app);
    const account = await validate(app, grant.accessToken);
    await saveToken(app.tokenFile, { userId: account.id, ...grant });
    console.log(`Logged in as ${account.name}. The token is in ${app.tokenFile}; keep that file secret.`);
    console.log(frontEnds.includes("twitch") ? "Now start Pythia." : "Now set TWITCH_CHANNELS, and start Pythia.");
  } catch (error) {
    throw error instanceof Trouble ? new Refusal(`Twitch is not answering (${error.message}). ${AGAIN}`) : error;
  }
}
