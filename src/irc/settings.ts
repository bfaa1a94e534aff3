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
  /** What a bouncer or a private server asks for. */
  readonly serverPassword?: string;
  readonly channels: readonly string[];
  /** By the name of each channel that has one. */
  readonly keys: ReadonlyMap<string, string>;
  readonly relays: readonly string[];
  readonly ignored: readonly string[];
  readonly managers: readonly string[];
  readonly paceMs: number;
}

const NICK = /^[a-z[\]\\`^_{|}][\w[\]\\`^{|}-]{0,29}$/i;
const NAME = /^[^\s\p{Cc},:!@*#]{1,64}$/u;
const CHANNEL = /^[#&][^\s\p{Cc},:]+$/u;
/** A second word that begins as a channel does is more likely to have lost its comma. */
const KEY = /^(?![#&:])\P{Cc}{1,64}$/u;
/** The password is taken as it is written, since a bouncer's holds a / or an @. */
const ADDRESS = /^(ircs?):\/\/(?:(\P{Cc}{1,300})@)?((?:[\w.-]+|\[[\da-f:.]+\])(?::[1-9]\d*)?)\/?$/iu;
const MOST_CHANNEL_BYTES = 200;
const NEIGHBOURS = ["Pinobot", "Beholder"];
/** Libera's rate. */
const PACE_MS = 2000;

const withoutPassword = (address: string): string => address.replace(ADDRESS, "$1://$3").toLowerCase();
const isAddress = (address: string): boolean => ADDRESS.test(address) && URL.canParse(withoutPassword(address));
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

function isChannelWithKey(item: string): boolean {
  const [name = "", key, ...more] = item.split(/\s+/);
  return isChannel(name) && (key === undefined || KEY.test(key)) && !more.length;
}

function channelsIn(items: readonly string[]): Pick<Settings, "channels" | "keys"> {
  const pairs = items.map((item) => withSign(item).split(/\s+/));
  return {
    channels: [...new Set(pairs.map(([name = ""]) => name))],
    keys: new Map(pairs.flatMap(([name = "", key]) => (key ? [[name, key]] : []))),
  };
}

const unencrypted = (what: string): Refusal =>
  new Refusal(`${what} would cross the network unencrypted. Begin IRC_URL with ircs:// instead.`);

function readLogin(read: ReadSetting, nick: string, isSafe: boolean): Settings["login"] {
  const account = read("IRC_ACCOUNT", /^[^\s\p{Cc}]{1,100}$/u, "the name of the bot's services account");
  const password = read("IRC_PASSWORD", /^\P{Cc}{1,300}$/u, "one line of up to 300 characters");
  if (account && !password) throw new Refusal("IRC_ACCOUNT is set, but IRC_PASSWORD is not.");
  if (password && !isSafe) throw unencrypted("IRC_PASSWORD");
  return password ? { account: account ?? nick, password } : undefined;
}

export function readSettings(read: ReadSetting): Settings {
  const list = (name: string, fits: (item: string) => boolean, expected: string): string[] | undefined => {
    const isList = (value: string): boolean => itemsOf(value).every(fits);
    const value = read(name, isList, `${expected}, with commas between them`);
    return value === undefined ? undefined : itemsOf(value);
  };
  const names = (name: string, expected: string) => list(name, (item) => NAME.test(item), expected);

  const expected = "ircs://host or irc://host, with an optional password@ and :port, and no channel";
  const address = read("IRC_URL", isAddress, expected);
  if (!address) throw new Refusal("IRC_URL is not set.");
  const url = new URL(withoutPassword(address));
  const [host, tls] = [url.hostname.replace(/^\[|\]$/g, ""), url.protocol === "ircs:"];
  const [serverPassword, isSafe] = [ADDRESS.exec(address)?.[2], tls || isLoopback(host)];
  if (serverPassword && !isSafe) throw unencrypted("IRC_URL has a password, which");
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
    login: readLogin(read, nick, isSafe),
    serverPassword,
    ...channelsIn(list("IRC_CHANNELS", isChannelWithKey, "channels, each with any key after a space") ?? []),
    relays: names("IRC_RELAYS", "nicks") ?? [],
    ignored: names("IRC_IGNORE", "nicks") ?? NEIGHBOURS,
    managers: names("IRC_MANAGERS", "services accounts") ?? [],
    paceMs: Number(pace ?? PACE_MS),
  };
}
