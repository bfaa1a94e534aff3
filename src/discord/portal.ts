// Compares the application's settings in the developer portal with what this process needs.
import { type APIApplication, ApplicationIntegrationType, type REST, RequestMethod, Routes } from "discord.js";
import type { Config } from "../app/config.ts";
import { present } from "../lists.ts";
import { FRESH_SECONDS } from "./http.ts";
import { EITHER_INSTALL } from "./registration.ts";

export interface Portal {
  /** The ways in which the application can be installed. Discord refuses commands that name another. */
  readonly installs: readonly ApplicationIntegrationType[];
  /** Each names a setting, what goes wrong, and what to do. */
  readonly problems: readonly string[];
}

export async function readPortal(
  rest: REST,
  { publicKey, guildId }: Pick<Config, "publicKey" | "guildId">,
): Promise<Portal> {
  const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.currentApplication() });
  const skew = Math.round(Math.abs(Date.now() - Date.parse(response.headers.get("date") ?? "")) / 1000);
  const application = (await response.json()) as Partial<APIApplication>;
  const { interactions_endpoint_url: endpoint, verify_key: key, integration_types_config: ticked } = application;
  const installs = EITHER_INSTALL.filter((install) => !ticked || install in ticked);
  const overHttp = [
    key &&
      key.toLowerCase() !== publicKey?.toLowerCase() &&
      "DISCORD_PUBLIC_KEY is not this application's, so every request will be refused. Copy the Public Key from the developer portal's General Information page.",
    !endpoint &&
      "No Interactions Endpoint URL is set, so Discord sends nothing here. Enter it on the developer portal's General Information page, or unset DISCORD_PUBLIC_KEY.",
    skew > FRESH_SECONDS &&
      `This machine's clock is ${skew} seconds off Discord's, so every request will be refused. Set the clock.`,
  ];
  const overGateway = [
    Boolean(endpoint) &&
      "An Interactions Endpoint URL is set, so Discord sends nothing to the gateway. Clear it on the developer portal's General Information page, or set DISCORD_PUBLIC_KEY.",
  ];
  const problems = present([
    ...(publicKey ? overHttp : overGateway),
    !installs.includes(ApplicationIntegrationType.GuildInstall) &&
      "Guild Install is off, so no server can add Pythia. Tick it on the developer portal's Installation page, and restart.",
    !guildId &&
      !installs.includes(ApplicationIntegrationType.UserInstall) &&
      "User Install is off, so Pythia works only where a server has added it. Tick it on the developer portal's Installation page, and restart.",
  ]);
  return { installs, problems };
}
