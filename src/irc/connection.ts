/// <reference path="./irc-framework.d.ts" />
// One connection, from its first byte to its last. A new one starts with nothing remembered.
import { Client, type Message } from "irc-framework";
import type { Logger } from "pino";
import { causeOf, report } from "../service/log.ts";
import { History } from "./history.ts";
import { Pace } from "./pace.ts";
import type { Settings } from "./settings.ts";

export type { Message };

export interface Ending {
  readonly cause: string;
  /** Trying again soon is no use: `setting` and `password` are the host's to mend, and a `ban` is the network's. */
  readonly over?: "setting" | "password" | "ban";
}

const PING_SECONDS = 15;
const SILENCE_SECONDS = 30;
const WELCOME_SECONDS = 30;
const NO_SASL: Ending = { cause: "the server offers no SASL login now; its services may be down" };
const NO_PLAIN: Ending = {
  cause: "The IRC server takes no SASL PLAIN login, which IRC_PASSWORD needs",
  over: "setting",
};
const NO_PASSWORD: Ending = {
  cause: "The IRC server wants a server password. Put it in IRC_URL, as in ircs://password@host",
  over: "setting",
};
const WRONG_PASSWORD: Ending = { cause: "The IRC server refused the password in IRC_URL", over: "password" };

export class Connection {
  /** The nick that the server knows the bot by. Empty until its welcome. */
  nick = "";
  readonly pace: Pace;
  /** Resolves when the socket has closed, whatever the reason. */
  readonly ended: Promise<Ending>;
  private readonly client = new Client();
  private readonly listeners: ((message: Message) => void)[] = [];
  private readonly timers = new Set<NodeJS.Timeout>();
  private readonly history = new History((nick) => this.isMe(nick));
  private ending?: Ending;
  private login: "none" | "sent" | "done" = "none";
  private hasFaulted = false;

  constructor(
    readonly settings: Settings,
    readonly log: Logger,
  ) {
    const { client } = this;
    this.pace = new Pace(settings.paceMs, (line) => this.write(line));
    this.ended = new Promise((resolve) =>
      client.on("socket close", (error) => {
        this.ending ??= { cause: error ? causeOf(error) : "the server closed the connection" };
        this.pace.clear();
        for (const timer of this.timers) clearTimeout(timer);
        resolve(this.ending);
      }),
    );
    client.on("ping timeout", () => this.drop({ cause: `the server was silent for ${SILENCE_SECONDS} seconds` }));
    client.on("sasl failed", ({ reason, message }) => this.drop(this.loginFailure(reason, message)));
    client.use((_client, raw) => raw.use((_command, message, _line, _same, next) => this.read(message, next)));
  }

  open(): void {
    const { host, port, tls, nick, realName, login, serverPassword } = this.settings;
    this.after(WELCOME_SECONDS * 1000, () => {
      if (!this.nick) this.drop({ cause: `no welcome came within ${WELCOME_SECONDS} seconds` });
    });
    this.client.connect({
      host,
      port,
      tls,
      rejectUnauthorized: true,
      nick,
      username: "pythia",
      gecos: realName,
      password: serverPassword,
      // With no account at all, the library would try the server password by SASL.
      account: login ?? {},
      sasl_disconnect_on_fail: true,
      // The library would answer every CTCP VERSION, unpaced.
      version: null,
      // It would also give up after three tries.
      auto_reconnect: false,
      ping_interval: PING_SECONDS,
      ping_timeout: SILENCE_SECONDS,
    });
  }

  private read(message: Message, passToLibrary: () => void): void {
    if (this.ending) return;
    try {
      if (this.history.holds(message)) return;
      this.follow(message);
      if (this.ending) return;
      passToLibrary();
      for (const listener of this.listeners) listener(message);
    } catch (error) {
      // The library throws on a malformed line, and the other front ends share this process.
      if (!this.hasFaulted) report(this.log, error, "a line from the IRC server could not be read");
      this.hasFaulted = true;
    }
  }

  private follow({ command, params, nick }: Message): void {
    const [first = "", second = ""] = params;
    const said = params.at(-1)?.slice(0, 200);
    if (command === "AUTHENTICATE") this.login = "sent";
    else if (command === "900" || command === "903") this.login = "done";
    else if (command === "906") this.drop(NO_SASL);
    else if (command === "908" && /^[\w,-]+$/.test(second) && !/\bPLAIN\b/i.test(second)) this.drop(NO_PLAIN);
    else if (command === "001" && this.settings.login && this.login !== "done") this.drop(NO_SASL);
    else if (command === "001" || (command === "NICK" && this.isMe(nick))) this.nick = first;
    else if (command === "ERROR") this.drop({ cause: `the server said: ${said}` });
    else if (command === "465") this.drop({ cause: `the server has banned the bot: ${said}`, over: "ban" });
    else if (command === "464" && !this.nick) this.drop(this.settings.serverPassword ? WRONG_PASSWORD : NO_PASSWORD);
  }

  /** Services that are down fail a login with the same number as a wrong password, but before they ask for one. */
  private loginFailure(reason: string, said = ""): Ending {
    if (reason === "unsupported_mechanism") return NO_PLAIN;
    if (this.login !== "sent" || /unavailable|timed out|try again|temporar/i.test(said)) return NO_SASL;
    const what = reason === "nick_locked" ? "The bot's IRC account is locked" : "The IRC server refused the login";
    return { cause: `${what}. Check IRC_PASSWORD, and IRC_ACCOUNT or IRC_NICK`, over: "password" };
  }

  get isOver(): boolean {
    return this.ending !== undefined;
  }

  get knowsAccounts(): boolean {
    return this.client.network.cap.isEnabled("account-tag");
  }

  /** What the server announced under this name, such as the letter of `BOT`. */
  feature(name: string): unknown {
    return this.client.network.supports(name);
  }

  /** On most networks `[` is the capital of `{`. */
  fold(name: string): string {
    return this.client.caseLower(name);
  }

  same(one: string, other: string): boolean {
    return this.fold(one) === this.fold(other);
  }

  isMe(nick: string): boolean {
    return nick !== "" && this.same(nick, this.nick);
  }

  onLine(listener: (message: Message) => void): void {
    this.listeners.push(listener);
  }

  /** A timer that ends with the connection. */
  after(milliseconds: number, act: () => void): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      act();
    }, milliseconds);
    this.timers.add(timer);
  }

  private write(line: string): void {
    if (!this.ending) this.client.raw(line.replace(/\p{Cc}/gu, " "));
  }

  drop(ending: Ending): void {
    this.ending ??= ending;
    this.client.connection.end(undefined, true);
  }

  /** The server closes the connection in answer. */
  quit(): void {
    if (this.nick) this.write("QUIT :Stopping");
    else this.drop({ cause: "stopping" });
  }
}
