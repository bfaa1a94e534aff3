import { existsSync } from "node:fs";
import { decoderFor } from "../encoding.ts";
import { findGame } from "../games/find.ts";
import type { Game } from "../games/games.ts";
import { NEWEST_GAME } from "../games/games.ts";
import { Refusal } from "../refusal.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export type FrontEndName = "discord" | "irc" | "line" | "twitch";

/** A variable's value, if it is set. A bad one is refused with its name and what is `expected`. */
export type ReadSetting = (
  name: string,
  form: RegExp | ((value: string) => boolean),
  expected: string,
  tidy?: (value: string) => string,
) => string | undefined;

export interface Config {
  /** Those that are set up. */
  readonly frontEnds: readonly FrontEndName[];
  /** For the settings that only one front end knows. */
  readonly read: ReadSetting;
  /** What calls the bot in chat, beside its name. */
  readonly chatPrefix?: string;
  readonly token?: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly publicKey?: string;
  readonly host: string;
  readonly port: number;
  /** Requests a minute for each user. */
  readonly rateLimit?: number;
  readonly databaseUrl?: string;
  readonly defaultGame: Game;
  readonly logLevel: string;
}

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const lowered = (value: string): string => value.toLowerCase();

/** A bot token begins with the application's id in base64. */
export const applicationIdOf = (token: string): string => Buffer.from(token.split(".")[0] ?? "", "base64").toString();

const isToken = (text: string): boolean =>
  /^[\w=+/-]+\.[\w-]+\.[\w-]+$/.test(text) && /^\d+$/.test(applicationIdOf(text));
const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);
const isPort = (text: string): boolean => /^[1-9]\d*$/.test(text) && Number(text) < 65_536;

/** `docker run --env-file` passes on the quotes that every other reader of the file removes. */
const unquoted = (value = ""): string =>
  value
    .trim()
    .replace(/^(["'])(.*)\1$/s, "$2")
    .trim();

/** A database's address has no fragment, so a # in it belongs to the password. */
const withHashesEscaped = (url: string): string => (url.startsWith("postgres") ? url.replaceAll("#", "%23") : url);

export function readConfig(env: Environment): Config {
  // A refusal never repeats the value: it may be a secret.
  const read: ReadSetting = (name, form, expected, tidy) => {
    const value = unquoted(env[name]);
    if (!value) return undefined;
    const tidied = tidy?.(value) ?? value;
    if (form instanceof RegExp ? form.test(tidied) : form(tidied)) return tidied;
    throw new Refusal(`${name} must be ${expected}.`);
  };
  const rateLimit =
    read("RATE_LIMIT", /^(off|[1-9]\d{0,5})$/, "requests a minute, from 1 up, or off", lowered) ?? "120";
  const game = unquoted(env.DEFAULT_GAME);
  const isSetUp: Readonly<Record<FrontEndName, unknown>> = {
    discord: unquoted(env.DISCORD_TOKEN),
    irc: unquoted(env.IRC_URL),
    line: read("LINE_ROUTE", /^(on|off)$/, "on or off", lowered) === "on",
    twitch: unquoted(env.TWITCH_CHANNELS),
  };
  return {
    frontEnds: (Object.keys(isSetUp) as FrontEndName[]).filter((name) => isSetUp[name]),
    read,
    chatPrefix: read("CHAT_PREFIX", /^[!-~]{1,20}$/, "up to 20 characters with no space, such as !nh"),
    token: read("DISCORD_TOKEN", isToken, "a bot token: three parts with dots between them", (value) =>
      value.replace(/^Bot\s+/i, ""),
    ),
    guildId: read("DISCORD_GUILD_ID", /^\d{17,20}$/, "a server's id: 17 to 20 digits"),
    apiUrl: read("DISCORD_API_URL", isWebAddress, "an http or https address", (value) => value.replace(/\/+$/, "")),
    publicKey: read("DISCORD_PUBLIC_KEY", /^[\da-f]{64}$/i, "the application's public key: 64 hex digits"),
    host: read("HOST", /^[\w.:%-]+$/, "a host name or an address") ?? "127.0.0.1",
    port: Number(read("PORT", isPort, "a port from 1 to 65535") ?? 8080),
    rateLimit: rateLimit === "off" ? undefined : Number(rateLimit),
    databaseUrl: read(
      "DATABASE_URL",
      /^(file:.+|postgres(ql)?:\/\/.+|:memory:)$/,
      "file:PATH or postgres://...",
      withHashesEscaped,
    ),
    defaultGame: game ? findGame(game, "DEFAULT_GAME").value : NEWEST_GAME,
    logLevel:
      read("LOG_LEVEL", (level) => LOG_LEVELS.includes(level), `one of ${LOG_LEVELS.join(", ")}`, lowered) ?? "info",
  };
}

const UNQUOTED_SETTING = /^[ \t]*(?:export )?[\w.-]+[ \t]*=[ \t]*[^\s"'`].*/gm;

/** dotenv ends an unquoted value at any #. Here, as in a shell, only one after a space begins a comment. */
async function parseSettings(text: string): Promise<Environment> {
  const { parse } = await import("dotenv");
  const settings = parse(text.replace(UNQUOTED_SETTING, (line) => line.replace(/(?<=\S)#/g, "\0")));
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, value.replaceAll("\0", "#")]));
}

/** The process's environment over the `.env` file in the current folder. */
export async function loadEnvironment(): Promise<Environment> {
  if (!existsSync(".env")) return process.env;
  const { readFile } = await import("node:fs/promises");
  const bytes = await readFile(".env").catch(({ code }: NodeJS.ErrnoException) => {
    // A folder of that name is usually Python's.
    if (code === "EISDIR") return Buffer.alloc(0);
    throw new Refusal(`Cannot read .env (${code}).`);
  });
  return { ...(await parseSettings(decoderFor(bytes).decode(bytes))), ...process.env };
}
