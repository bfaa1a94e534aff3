// Which lines are questions for the bot, and whose.
import { addressed, plainText } from "../chat/text.ts";
import type { Asker } from "../command/asker.ts";
import type { Connection, Message } from "./connection.ts";

export interface Heard {
  readonly text: string;
  readonly asker: Asker;
  readonly nick: string;
  /** Where a public reply goes. A private message has none. */
  readonly channel?: string;
  /** The name of someone who speaks through a bridge. */
  readonly relayed?: string;
}

type Place = Pick<Connection, "settings" | "nick" | "knowsAccounts" | "fold" | "same" | "isMe">;

const INSTEAD = "Put your figures in the question instead.";
const LOG_IN =
  "A hero is saved only under a services account. Log in with /msg NickServ IDENTIFY, or see /msg NickServ HELP REGISTER, and ask again.";
const NO_ACCOUNTS = `A hero is saved only under a services account, and this network does not say who is logged in. ${INSTEAD}`;
export const OVER_A_BRIDGE = `No hero can be saved through a bridge. ${INSTEAD}`;

/** Pinobot answers this anywhere in a line. */
const FOR_PINOBOT = /@[\w+-]{0,5}\?/;
/** Some bridges put the other network's name first. */
const RELAYED = /^(?:\[[^\]]{1,30}\] ?)?<([^<>]{1,80})> (.*)$/;
/** A bouncer's own nicks too, as it would take a reply for a command. ZNC's begin with a star. */
const SERVICES = /^((Nick|Chan|Memo|Oper|Host|Bot|Sasl|Hist|Bouncer)Serv|Global|\*.*)$/i;

function calling(line: string, place: Place, prefix?: string): string | undefined {
  // Beholder has a !help of its own.
  if (FOR_PINOBOT.test(line) || (prefix === "!" && /^!help\b/i.test(line))) return undefined;
  const start = line.replace(/^@/, "").slice(0, place.nick.length);
  return addressed(line, place.isMe(start) ? start : place.nick, prefix);
}

/** A nick can be changed at will, and so can a user name that begins with ~, which no ident server vouched for. */
const maskOf = ({ ident, hostname }: Message): string => `${ident.startsWith("~") ? "" : ident}@${hostname}`;

export function hear(message: Message, place: Place, prefix?: string): Heard | undefined {
  const { command, params, nick, tags } = message;
  const [target = "", said] = params;
  // One that begins with \x01 is a CTCP, even if it does not end with it.
  if (command !== "PRIVMSG" || said === undefined || said.startsWith("\x01") || !nick) return undefined;
  const { network, channels, relays, ignored, managers } = place.settings;
  const account = place.knowsAccounts && tags.account !== "*" ? tags.account : undefined;
  const among = (names: readonly string[], name = ""): boolean => names.some((each) => place.same(each, name));
  // A bot whose nick is taken adds underscores.
  const isOneOf = (names: readonly string[]): boolean =>
    among(names, nick) || among(names, nick.replace(/_+$/, "")) || among(names, account);
  if (place.isMe(nick) || SERVICES.test(nick) || isOneOf(ignored)) return undefined;

  // A line to @#channel was for its operators alone.
  const channel = channels.find((name) => place.same(name, target) || place.same(name, target.replace(/^[@%+~]/, "")));
  const isPublic = channel !== undefined && place.same(channel, target);
  if (!channel && !place.isMe(target)) return undefined;
  const id = (name: string): string => `irc:${network}:${place.fold(name)}`;
  const where = {
    server: `irc:${network}`,
    channel: channel && id(channel),
    managers: "the bot's managers, in a channel,",
  };
  const line = plainText(said);

  if (isOneOf(relays)) {
    const [, relayed = "", rest = ""] = RELAYED.exec(line) ?? [];
    const isBot = place.isMe(relayed) || among(ignored, relayed);
    const text = isPublic && !isBot ? calling(rest, place, prefix) : undefined;
    const user = id(`${maskOf(message)}/${relayed}`);
    const asker: Asker = { ...where, user, hero: false, barred: OVER_A_BRIDGE };
    return text === undefined ? undefined : { text, asker, nick, channel, relayed };
  }

  const text = channel ? calling(line, place, prefix) : (addressed(line, place.nick, prefix) ?? line);
  if (text === undefined || "bot" in tags || "draft/bot" in tags) return undefined;
  const asker: Asker = account
    ? { ...where, user: id(account), manages: channel !== undefined && among(managers, account) }
    : { ...where, user: id(maskOf(message)), hero: false, barred: place.knowsAccounts ? LOG_IN : NO_ACCOUNTS };
  return { text, asker, nick, channel: isPublic ? channel : undefined };
}
