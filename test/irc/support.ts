// Loopback IRC: a line-by-line peer, and a scripted server for what ngIRCd lacks.
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { createServer as createTlsServer } from "node:tls";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { readConfig } from "../../src/app/config.ts";
import { Pythia } from "../../src/app/pythia.ts";
import { prepare } from "../../src/irc/front-end.ts";
import { Throttle } from "../../src/service/throttle.ts";

// Kept from before any test fakes the timers.
const realTimeout = setTimeout;

export async function until(condition) {
  for (let tries = 0; tries < 4000; tries++) {
    const result = await condition();
    if (result) return result;
    await new Promise((resolve) => realTimeout(resolve, 5));
  }
  throw new Error(`gave up waiting for ${condition}`);
}

export class Peer {
  lines = [];
  taken = new Set();

  constructor(socket, onLine = () => {}) {
    this.socket = socket.setNoDelay().on("error", () => {});
    createInterface({ input: socket })
      .on("error", () => {})
      .on("line", (line) => onLine(line, this.lines.push(line)));
  }

  send(...lines) {
    this.socket.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  /** The first such line that no earlier call returned. */
  async next(pattern) {
    const place = await until(() => this.lines.findIndex((line, at) => !this.taken.has(at) && pattern.test(line)) + 1);
    this.taken.add(place - 1);
    return this.lines[place - 1];
  }

  /** Resolves when the bot has read all that was sent to it. */
  async settled() {
    this.send("PING :settled");
    await this.next(/^PONG/);
  }

  all(pattern) {
    return this.lines.filter((line) => pattern.test(line));
  }
}

export class ScriptedServer {
  peers = [];
  caps = "account-tag batch message-tags server-time sasl=PLAIN";
  features = "BOT=B CASEMAPPING=rfc1459";
  login = "Pythia\0Pythia\0sesame";
  /** Sees each line first. Returning true keeps the usual answer back. */
  script = () => false;

  static async start(changes = {}, tls = undefined) {
    const self = Object.assign(new ScriptedServer(), changes);
    const server = (tls ? createTlsServer : createServer)(tls ?? {}, (socket) => self.accept(socket));
    await once(server.listen(changes.port ?? 0, "127.0.0.1"), "listening");
    self.url = `${tls ? "ircs" : "irc"}://127.0.0.1:${server.address().port}`;
    onTestFinished(() => {
      server.close();
      for (const { socket } of self.peers) socket.destroy();
    });
    return self;
  }

  accept(socket) {
    const peer = new Peer(socket, (line) => this.script(line, peer) || this.answer(line, peer));
    this.peers.push(peer);
  }

  answer(line, peer) {
    const [command, first, ...rest] = line.split(" ");
    if (line === "CAP LS 302") peer.send(`:irc.test CAP * LS :${this.caps}`);
    else if (command === "CAP" && first === "REQ") peer.send(`:irc.test CAP * ACK ${rest.join(" ")}`);
    else if (line === "AUTHENTICATE PLAIN") peer.send("AUTHENTICATE +");
    else if (command === "AUTHENTICATE")
      peer.send(
        atob(first) === this.login ? ":irc.test 903 * :Success" : ":irc.test 904 * :SASL authentication failed",
      );
    else if (command === "NICK") peer.nick = first;
    else if (line === "CAP END")
      peer.send(`:irc.test 001 ${peer.nick} :Hello`, `:irc.test 005 ${peer.nick} ${this.features} :are supported`);
    else if (command === "JOIN") peer.send(`:${peer.nick}!~pythia@bot.test JOIN ${first}`);
    else if (command === "PING") peer.send(`:irc.test PONG irc.test ${first}`);
    else if (command === "QUIT") peer.socket.end();
  }

  /** The bot's connection of this number, once it has asked to join a channel. */
  async joined(count = 1) {
    const peer = await until(() => this.peers[count - 1]);
    await peer.next(/^JOIN/);
    await peer.settled();
    return peer;
  }
}

/** The front end in this process, where its clock can be faked. */
export function startBot(url, env = {}, pythia = new Pythia()) {
  const config = readConfig({ IRC_URL: url, IRC_CHANNELS: "nethack", IRC_PACE_MS: "0", ...env });
  const bot = { log: [], logged: (words) => bot.log.filter(({ msg }) => msg.includes(words)) };
  const log = pino({}, { write: (line) => bot.log.push(JSON.parse(line)) });
  const frontEnd = prepare({ config, log, pythia, requests: new Throttle(config.rateLimit) }, (why) => {
    bot.gaveUp = why;
  });
  onTestFinished(() => frontEnd.close());
  return Object.assign(bot, { ready: frontEnd.start(), close: frontEnd.close });
}

export const from = (nick, text, { to = "#nethack", tags, host = `${nick}.test` } = {}) =>
  `${tags ? `@${tags} ` : ""}:${nick}!~user@${host} PRIVMSG ${to} :${text}`;
