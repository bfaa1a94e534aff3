// A loopback Discord, with just enough REST and gateway for the real client, and the built bot running against it.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { launch } from "./bot.ts";

export const APPLICATION_ID = "100000000000000001";
export const TOKEN = `${Buffer.from(APPLICATION_ID).toString("base64")}.dummy0.not-a-real-token`;

let serial = 0;

export function interaction(type, data, { user = "400000000000000001", permissions = "0", ...rest } = {}) {
  const id = String(500000000000000000n + BigInt(++serial));
  const place = { guild_id: "200000000000000002", channel: { id: "300000000000000003" }, context: 0 };
  const member = { user: { id: user, username: "player" }, permissions };
  const install = { authorizing_integration_owners: { 0: place.guild_id }, entitlements: [] };
  return {
    id,
    token: `secret-${id}`,
    application_id: APPLICATION_ID,
    type,
    data,
    member,
    ...place,
    ...install,
    ...rest,
  };
}

export function slash(fullName, values = {}, where = {}) {
  const [name, subcommand] = fullName.split(" ");
  const types = { string: 3, number: 4, boolean: 5 };
  const options = Object.entries(values).map(([name, value]) => ({ name, value, type: types[typeof value] }));
  return interaction(
    2,
    { name, type: 1, options: subcommand ? [{ type: 1, name: subcommand, options }] : options },
    where,
  );
}

/** /hero import with a file at this address. */
export function attached(url, fields = {}, values = {}) {
  const payload = slash("hero import", values);
  payload.data.options[0].options.push({ name: "file", type: 11, value: "7" });
  payload.data.resolved = { attachments: { 7: { id: "7", filename: "dump.txt", size: 4000, url, ...fields } } };
  return payload;
}

/** The paste box of /hero import, sent with this text. */
export const pasted = (value, game = "") =>
  interaction(5, {
    custom_id: `1|paste|hero import|${game}`,
    components: [{ type: 18, component: { type: 4, custom_id: "0", value } }],
  });

export const controlsIn = (message) => message.components.flatMap((row) => row.components);

export function press(message, label, where = {}) {
  const { custom_id } = controlsIn(message).find((control) => control.label === label);
  return interaction(3, { component_type: 2, custom_id }, { message, ...where });
}

/** The message menu's entry, used on a message with these fields. */
export function menu(fields, where = {}) {
  const author = { id: "400000000000000009", username: "author" };
  const message = { id: "1", channel_id: "300000000000000003", author, content: "", embeds: [], ...fields };
  return interaction(2, { type: 3, name: "Ask Pythia", target_id: "1", resolved: { messages: { 1: message } } }, where);
}

/** A bot's log lines that have this in their message. */
export const logged = (bot, words) =>
  bot.output
    .split("\n")
    .slice(0, -1)
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line))
    .filter(({ msg }) => msg.includes(words));

export function choose(message, value) {
  const { custom_id } = controlsIn(message).find((control) => control.type === 3);
  return interaction(3, { component_type: 3, custom_id, values: [value] }, { message });
}

export async function until(condition, what = "a condition") {
  for (let waited = 0; waited < 30_000; waited += 10) {
    const result = await condition();
    if (result) return result;
    await sleep(10);
  }
  throw new Error(`gave up waiting for ${what}`);
}

export class FakeDiscord {
  commands = [];
  /** By server id. */
  guildCommands = {};
  application = { id: APPLICATION_ID, integration_types_config: { 0: {}, 1: {} } };
  /** The servers that READY lists. */
  guilds = [];
  loginsLeft = 1000;
  identifies = 0;
  /** Given `METHOD url` and the body, it may return `[status, json, headers]` to fail the call, or "stall". */
  fault = undefined;
  /** Answers an identify in place of READY. */
  onIdentify = undefined;
  gatewayUrl = undefined;
  registrations = 0;
  refusesToken = false;
  /** What the bot sent that no `send` was waiting for. */
  calls = [];
  awaited = new Map();
  bots = [];
  sequence = 0;

  async open() {
    this.server = createServer((request, response) => this.rest(request, response)).listen(0, "127.0.0.1");
    new WebSocketServer({ server: this.server }).on("connection", (socket) => this.greet(socket));
    await once(this.server, "listening");
    this.address = `127.0.0.1:${this.server.address().port}`;
    return this;
  }

  async rest(request, response) {
    const raw = await buffer(request);
    const reply = (status, json, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
    const fault = this.fault?.(`${request.method} ${request.url}`, raw);
    if (fault) return fault === "stall" || reply(...fault);
    if (this.refusesToken) return reply(401, { code: 0, message: "401: Unauthorized" });
    if (request.url.includes("/gateway/bot")) {
      const limit = { total: 1000, remaining: this.loginsLeft, reset_after: 3_600_000, max_concurrency: 1 };
      return reply(200, { url: this.gatewayUrl ?? `ws://${this.address}`, shards: 1, session_start_limit: limit });
    }
    if (request.url.endsWith("/applications/@me")) return reply(200, this.application);
    const guild = /guilds\/(\d+)\/commands/.exec(request.url)?.[1];
    if (guild) {
      if (request.method === "PUT") this.guildCommands[guild] = JSON.parse(raw);
      return reply(200, this.guildCommands[guild] ?? []);
    }
    if (request.url.includes("/commands")) {
      if (request.method === "PUT") {
        this.commands = JSON.parse(raw).map((command, i) => ({ id: String(i), version: "1", ...command }));
        this.registrations++;
      }
      return reply(200, this.commands);
    }
    if (this.failNext) {
      response.setHeader("retry-after", "0");
      reply(this.failNext, {});
      this.failNext = undefined;
      return;
    }
    const awaited = this.awaited.get(request.url.split("/").at(-3));
    if (awaited) awaited(JSON.parse(raw));
    else this.calls.push({ method: request.method, url: request.url, raw });
    response.writeHead(204).end();
  }

  greet(socket) {
    this.socket = socket;
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 40_000 } }));
    socket.on("message", (text) => {
      const { op, d } = JSON.parse(text);
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op === 6) this.dispatch("RESUMED", {});
      if (op !== 2) return;
      this.identifies++;
      if (this.onIdentify) return this.onIdentify(socket);
      this.intents = d.intents;
      const self = { user: { id: APPLICATION_ID, username: "bot" }, application: { id: APPLICATION_ID } };
      this.dispatch("READY", {
        ...self,
        guilds: this.guilds,
        session_id: "1",
        resume_gateway_url: `ws://${this.address}`,
      });
    });
  }

  dispatch(t, d) {
    this.socket.send(JSON.stringify({ op: 0, s: ++this.sequence, t, d }));
  }

  /** Sends an interaction and returns the bot's first response. */
  send(payload) {
    const response = new Promise((resolve) => this.awaited.set(payload.id, resolve));
    this.dispatch("INTERACTION_CREATE", payload);
    return response.finally(() => this.awaited.delete(payload.id));
  }

  launch(env = {}, main = "dist/main.js") {
    const bot = launch({ DISCORD_TOKEN: TOKEN, ...env, DISCORD_API_URL: `http://${this.address}/api` }, { main });
    this.bots.push(bot);
    return bot;
  }

  async start(env, main) {
    const bot = this.launch(env, main);
    await until(() => bot.output.includes('"ready"') || bot.child.exitCode !== null, "the bot to start");
    if (bot.child.exitCode !== null) throw new Error(`the bot ended: ${bot.output}`);
    return bot;
  }

  async close() {
    for (const { child } of this.bots) child.kill("SIGKILL");
    await Promise.all(this.bots.map(({ exited }) => exited));
    this.server.closeAllConnections();
    this.server.close();
  }
}
