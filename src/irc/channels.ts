import { present } from "../lists.ts";
import { backoff } from "../service/waiting.ts";
import type { Connection } from "./connection.ts";

interface Channel {
  readonly name: string;
  state: "joining" | "in" | "kicked";
  failures: number;
  /** The last trouble that was logged. */
  trouble?: string;
}

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 30 * 60_000;
const ERROR_NUMBER = /^[459]\d\d$/;

/** Joins the host's channels and no others, and logs what keeps the bot out of one. */
export function keepChannels(connection: Connection): void {
  const { settings, log, pace } = connection;
  const channels = settings.channels.map((name): Channel => ({ name, state: "joining", failures: 0 }));
  const named = (name = ""): Channel | undefined => channels.find((each) => connection.same(each.name, name));
  const join = ({ name, state }: Channel): unknown =>
    state === "in" || pace.queue(present(["JOIN", name, settings.keys.get(name)]).join(" "));
  let isMarked = false;

  function troubled(channel: Channel, code: string, cause?: string): void {
    const what = channel.state === "in" ? "cannot speak in an IRC channel" : "cannot join an IRC channel";
    if (channel.trouble !== code) log.warn({ channel: channel.name, code, cause }, what);
    channel.trouble = code;
    if (channel.state !== "joining") return;
    const pause = backoff(++channel.failures, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    const { failures } = channel;
    connection.after(pause, () => channel.state === "joining" && channel.failures === failures && join(channel));
  }

  function joined(channel: Channel): void {
    Object.assign(channel, { state: "in", failures: 0, trouble: undefined });
    log.info({ channel: channel.name }, "joined an IRC channel");
  }

  // A kick withdraws the operators' leave, so the bot does not walk back in.
  function kicked(channel: Channel): void {
    channel.state = "kicked";
    log.warn({ channel: channel.name }, "kicked from an IRC channel; an invitation brings the bot back");
  }

  /** Other bots then know not to answer this one. */
  function markAsBot(): void {
    const letter = connection.feature("BOT");
    if (isMarked || typeof letter !== "string" || !letter) return;
    isMarked = true;
    pace.queue(`MODE ${connection.nick} +${letter}`);
  }

  connection.onLine(({ command, params, nick }) => {
    if (command === "001") return channels.forEach(join);
    if (command === "005") return markAsBot();
    const channel = named(["JOIN", "PART", "KICK"].includes(command) ? params[0] : params[1]);
    if (!channel) return;
    if (command === "JOIN" && connection.isMe(nick)) joined(channel);
    else if (command === "KICK" && connection.isMe(params[1] ?? "")) kicked(channel);
    // The bot never leaves by itself: this is an operator's REMOVE.
    else if (command === "PART" && connection.isMe(nick)) kicked(channel);
    else if (command === "INVITE" && connection.isMe(params[0] ?? "")) join(channel);
    else if (ERROR_NUMBER.test(command)) troubled(channel, command, params.at(-1));
  });
}
