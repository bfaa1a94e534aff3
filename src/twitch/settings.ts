import { resolve } from "node:path";
import type { ReadSetting } from "../app/config.ts";
import { Refusal } from "../refusal.ts";

/** The application that the host registered with Twitch, and where it talks. */
export interface App {
  readonly clientId: string;
  readonly clientSecret?: string;
  readonly tokenFile: string;
  readonly auth: string;
  readonly helix: string;
  readonly events: string;
}

const MOST_CHANNELS = 100;
const LINK = /^(https?:\/\/)?(\w+\.)?twitch\.tv\/((popout|moderator)\/)?([^/?#]*).*/;
const NAMES = /^[a-z\d]\w{0,24}(,[a-z\d]\w{0,24})*$/;

const TWITCH = {
  auth: "https://id.twitch.tv/oauth2",
  helix: "https://api.twitch.tv/helix",
  events: "wss://eventsub.wss.twitch.tv/ws",
};

/** One switch moves every address to this machine, Twurple's and ours, at the paths that Twurple chose. */
function addresses(read: ReadSetting): typeof TWITCH {
  const port = read("TWURPLE_MOCK_API_PORT", /^\d{1,5}$/, "a port on this machine");
  if (!port) {
    delete process.env.TWURPLE_MOCK_API_PORT;
    return TWITCH;
  }
  // Twurple does not read .env.
  process.env.TWURPLE_MOCK_API_PORT = port;
  const host = `127.0.0.1:${port}`;
  return { auth: `http://${host}/auth`, helix: `http://${host}/mock`, events: `ws://${host}/ws` };
}

export function readApp(read: ReadSetting): App {
  const key = /^[a-z\d]{10,64}$/i;
  const clientId = read("TWITCH_CLIENT_ID", key, "the application's Client ID: about 30 letters and digits");
  if (!clientId)
    throw new Refusal(
      "TWITCH_CLIENT_ID is not set. Register an application at https://dev.twitch.tv/console, and put its Client ID in .env.",
    );
  return {
    clientId,
    clientSecret: read("TWITCH_CLIENT_SECRET", key, "the application's Client Secret: about 30 letters and digits"),
    tokenFile: resolve(read("TWITCH_TOKEN_FILE", /./, "a path") ?? "twitch-token.json"),
    ...addresses(read),
  };
}

function tidied(list: string): string {
  const names = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => name.replace(LINK, "$5").replace(/^[#@]/, ""));
  return [...new Set(names)].join();
}

export function readChannels(read: ReadSetting): string[] {
  const expected = "a comma list of channels, each by its name as in twitch.tv/NAME";
  const names = read("TWITCH_CHANNELS", NAMES, expected, tidied)?.split(",") ?? [];
  if (names.length > MOST_CHANNELS)
    throw new Refusal(`TWITCH_CHANNELS has ${names.length} channels, and Twitch allows ${MOST_CHANNELS}.`);
  return names;
}
