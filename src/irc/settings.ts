import { isIPv4 } from "node:net";
import type { ReadSetting } from "../app/config.ts";
import { Refusal } from "../refusal.ts";

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly tls: boolean;
  /** What stored ids call the network. It is the host's word, as each server has a name of its own. */
  readonly network: string;
  readonly nick: string;
  readonly realName: string;
  readonly login?: { readonly account: string; readonly password: string };
  readonly channels: readonly string[];
  readonly relays: readonly string[];
  readonly ignored: readonly string[];
  readonly managers: readonly string[];
  readonly paceMs: number;
}

const NICK = /^[a-z[\]\\`^_{|}][\w[\]\\`^{|}-]{0,29}$/i;
const NAME = /^[^\s\p{Cc},:!@*#]{1,64}$/u;
const CHANNEL = /^[#&][^\s\p{Cc},:]+$/u;
const MOST_CHANNEL_BYTES = 200;
const NEIGHBOURS = ["Pinobot", "Beholder"];
/** Libera's rate. */
const PACE_MS = 2000;

const isAddress = (url: string): boolean =>
  /^ircs?:\/\/([\w.-]+|\[[\da-f:.]+\])(:[1-9]\d*)?\/?$/.test(url) && URL.canParse(url);
const isLoopback = (host: string): boolean =>
  host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
const withSign = (channel: string): string => (/^[#&]/.test(channel) ? channel : `#${channel}`);
const isChannel = (name: string): boolean =>
  CHANNEL.test(withSign(name)) && Buffer.byteLength(name) < MOST_CHANNEL_BYTES;
const lowered = (value: string): string => value.toLowerCase();
const itemsOf = (list: string): string[] =>
  list
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

function readLogin(read: ReadSetting, nick: string, isSafe: boolean): Settings["login"] {
  const account = read("IRC_ACCOUNT", /^[^\s\p{Cc}]{1,100}$/u, "the name of the bot's services account");
  const password = read("IRC_PASSWORD", /^\P{Cc}{1,300}$/u, "one line of up to 300 characters");
  if (account && !password) throw new Refusal("IRC_ACCOUNT is set, but IRC_PASSWORD is not.");
  if (password && !isSafe)
    throw new Refusal("IRC_PASSWORD would cross the network unencrypted. Begin IRC_URL with ircs:// instead.");
  return password ? { account: account ?? nick, password } : undefined;
}

export function readSettings(read: ReadSetting): Settings {
  const list = (name: string, fits: (item: string) => boolean, expected: string): string[] | undefined => {
    const isList = (value: string): boolean => itemsOf(value).every(fits);
    const value = read(name, isList, `${expected}, with commas between them`);
    return value === undefined ? undefined : itemsOf(value);
  };
  const names = (name: string, expected: string) => list(name, (item) => NAME.test(item), expected);

  const expected = "ircs://host or irc://host, with an optional :port and no password or channel";
  const address = read("IRC_URL", isAddress, expected, lowered);
  if (!address) throw new Refusal("IRC_URL is not set.");
  const url = new URL(address);
  const [host, tls] = [url.hostname.replace(/^\[|\]$/g, ""), url.protocol === "ircs:"];
  const nick = read("IRC_NICK", NICK, "a nick: a letter, then up to 29 letters, digits, - or _") ?? "Pythia";
  const owner = read("IRC_OWNER", /^\P{Cc}{1,60}$/u, "a nick or an address of up to 60 characters");
  const pace = read("IRC_PACE_MS", /^(\d{1,4}|10000)$/, "milliseconds between lines, from 0 to 10000");
  return {
    host,
    port: Number(url.port) || (tls ? 6697 : 6667),
    tls,
    network: read("IRC_NETWORK", /^[\w.-]{1,64}$/, "a name such as irc.libera.chat", lowered) ?? host,
    nick,
    realName: owner ? `NetHack odds bot, run by ${owner}` : "NetHack odds bot",
    login: readLogin(read, nick, tls || isLoopback(host)),
    channels: [...new Set(list("IRC_CHANNELS", isChannel, "channels")?.map(withSign))],
    relays: names("IRC_RELAYS", "nicks") ?? [],
    ignored: names("IRC_IGNORE", "nicks") ?? NEIGHBOURS,
    managers: names("IRC_MANAGERS", "services accounts") ?? [],
    paceMs: Number(pace ?? PACE_MS),
  };
}
