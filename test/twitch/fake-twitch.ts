// Twitch on loopback: OAuth, Helix and EventSub, with their documented rules. A broken rule is noted in `breaches`.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";

export const CLIENT_ID = "clientid0123456789";
const SCOPES = ["user:read:chat", "user:write:chat"];
const KEEPALIVE_SECONDS = 10;
const refusal = (status, message) => [status, { status, message }];

export class FakeTwitch {
  ids = { pythiabot: "1", streamer: "2", friend: "3", stranger: "4" };
  /** Whose login it is. */
  account = "pythiabot";
  /** A confidential application's. */
  secret = undefined;
  /** By "channel/user". */
  badges = {};
  bannedIn = new Set();
  /** The channels of a Shared Chat. */
  shared = [];
  /** By path: answers that replace the next usual ones. */
  faults = {};
  isDown = false;
  deviceState = "authorization_pending";
  access = new Set();
  refreshTokens = new Set();
  secrets = [];
  requests = [];
  sessions = [];
  posted = [];
  breaches = [];
  #messageIds = new Set();

  async start() {
    this.server = createServer(async (request, response) => {
      const [status, json] = this.#answer(request, await text(request));
      const limits = { "ratelimit-limit": 800, "ratelimit-remaining": 799, "ratelimit-reset": 0 };
      response.writeHead(status, { "content-type": "application/json", ...limits }).end(JSON.stringify(json));
    });
    const verifyClient = ({ req }) => this.requests.push(req.url) && !this.isDown && req.url !== "/dead";
    this.sockets = new WebSocketServer({ server: this.server, verifyClient });
    this.sockets.on("connection", (socket, { url }) => this.#welcome(socket, url));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    return this;
  }

  stop() {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.close().closeAllConnections();
  }

  count = (path) => this.requests.filter((each) => each === path).length;
  idOf = (name) => (this.ids[name] ??= String(Object.keys(this.ids).length + 1));
  nameOf = (id) => Object.keys(this.ids).find((name) => this.ids[name] === id);
  get session() {
    return this.sessions.at(-1);
  }

  grant() {
    const [access_token, refresh_token] = [randomUUID(), randomUUID()];
    this.access.add(access_token);
    this.refreshTokens.add(refresh_token);
    this.secrets.push(access_token, refresh_token);
    return { access_token, refresh_token, expires_in: 14_400, scope: SCOPES, token_type: "bearer" };
  }

  #answer({ url, headers }, body) {
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    this.requests.push(pathname);
    const fault = this.isDown ? [503, {}] : this.faults[pathname]?.shift();
    if (fault) return fault;
    if (/^\/auth\/(device|token)/.test(pathname)) return this.#oauth(pathname, new URLSearchParams(body));
    const [scheme, token] = headers.authorization?.split(" ") ?? [];
    if (!this.access.has(token)) return refusal(401, "invalid access token");
    this.onUse?.(token);
    if (pathname === "/auth/validate")
      return [200, { client_id: CLIENT_ID, login: this.account, user_id: this.ids[this.account], scopes: SCOPES }];
    if (scheme !== "Bearer" || headers["client-id"] !== CLIENT_ID) return refusal(401, "Client ID is missing");
    if (pathname === "/eventsub/subscriptions") return this.#subscribe(JSON.parse(body));
    if (pathname === "/mock/chat/messages") return this.#post(JSON.parse(body));
    if (pathname !== "/mock/users") return refusal(404, "Not Found");
    const known = searchParams.getAll("login").filter((login) => this.ids[login]);
    return [200, { data: known.map((login) => ({ id: this.ids[login], login })) }];
  }

  #oauth(path, form) {
    if (form.get("client_id") !== CLIENT_ID) return refusal(400, "invalid client");
    if (form.get("grant_type") === "refresh_token") {
      if (this.secret && !form.has("client_secret")) return refusal(400, "missing client secret");
      if (this.secret && form.get("client_secret") !== this.secret) return refusal(403, "invalid client secret");
      // A public client's works once.
      const isKnown = this.refreshTokens.delete(form.get("refresh_token"));
      return isKnown ? [200, this.grant()] : refusal(400, "Invalid refresh token");
    }
    if (form.get("scopes") !== SCOPES.join(" ")) return refusal(400, "invalid scope");
    const verification_uri = `http://127.0.0.1:${this.port}/activate`;
    if (path === "/auth/device")
      return [200, { device_code: "device", user_code: "ABCDEFGH", verification_uri, expires_in: 60, interval: 0.02 }];
    if (form.get("device_code") !== "device" || !form.get("grant_type").endsWith(":device_code"))
      return refusal(400, "invalid device code");
    return this.deviceState === "confirmed" ? [200, this.grant()] : refusal(400, this.deviceState);
  }

  frame(message_type, payload, { socket } = this.session) {
    const metadata = { message_id: randomUUID(), message_type, message_timestamp: new Date().toISOString() };
    this.lastFrame = JSON.stringify({ metadata, payload });
    socket.send(this.lastFrame);
  }

  #welcome(socket, url) {
    const old = url === "/moved" ? this.session : undefined;
    if (old && old.socket.readyState !== socket.OPEN) this.breaches.push("closed before the new welcome");
    const session = { id: randomUUID(), socket, channels: old?.channels ?? new Set() };
    const beat = setInterval(() => {
      if (!session.channels.size) socket.close(4003);
      else this.frame("session_keepalive", {}, session);
    }, KEEPALIVE_SECONDS * 1000);
    socket.on("close", () => clearInterval(beat));
    socket.on("message", () => this.breaches.push("sent on the socket"));
    const welcome = () => {
      this.sessions.push(session);
      this.frame("session_welcome", { session: { id: session.id, keepalive_timeout_seconds: KEEPALIVE_SECONDS } });
    };
    if (old) this.finishMove = welcome;
    else welcome();
  }

  move(path = "/moved") {
    const reconnect_url = `ws://127.0.0.1:${this.port}${path}`;
    this.frame("session_reconnect", {
      session: { id: this.session.id, keepalive_timeout_seconds: null, reconnect_url },
    });
  }

  revoke(channel, status) {
    this.session.channels.delete(channel);
    this.frame("revocation", { subscription: { status, condition: { broadcaster_user_id: this.ids[channel] } } });
  }

  #subscribe({ type, version, condition, transport }) {
    const session = this.sessions.find(({ id, socket }) => id === transport.session_id && socket.readyState === 1);
    if (type !== "channel.chat.message" || version !== "1" || !session) return refusal(400, "invalid subscription");
    const channel = this.nameOf(condition.broadcaster_user_id);
    if (condition.user_id !== this.ids[this.account] || this.bannedIn.has(channel))
      return refusal(403, "subscription missing proper authorization");
    if (session.channels.has(channel)) return refusal(409, "subscription already exists");
    session.channels.add(channel);
    return [202, { data: [{ id: randomUUID(), status: "enabled", type, version, condition, transport }] }];
  }

  #badgesOf = (channel, user) =>
    (channel === user ? ["broadcaster"] : (this.badges[`${channel}/${user}`] ?? [])).map((set_id) => ({ set_id }));

  /** A user types a line. Returns its id in that channel. */
  say(user, words, { channel = "streamer", replyTo } = {}) {
    const id = randomUUID();
    // The copies first, which is the harder order.
    const copies = this.shared.includes(channel) ? this.shared.filter((each) => each !== channel) : [];
    for (const shownIn of [...copies, channel].filter((each) => this.session.channels.has(each))) {
      const isCopy = shownIn !== channel;
      const event = {
        broadcaster_user_id: this.ids[shownIn],
        broadcaster_user_login: shownIn,
        chatter_user_id: this.idOf(user),
        chatter_user_login: user,
        message_id: isCopy ? randomUUID() : id,
        message: { text: replyTo ? `@${replyTo} ${words}` : words },
        badges: this.#badgesOf(shownIn, user),
        reply: replyTo ? { parent_user_id: this.idOf(replyTo), parent_user_login: replyTo } : null,
        source_broadcaster_user_id: isCopy ? this.ids[channel] : null,
        source_message_id: isCopy ? id : null,
        source_badges: isCopy ? this.#badgesOf(channel, user) : null,
      };
      this.#messageIds.add(`${event.message_id} ${user}`);
      const subscription = { status: "enabled", condition: { broadcaster_user_id: this.ids[shownIn] } };
      this.frame("notification", { subscription, event });
    }
    return id;
  }

  #post({ broadcaster_id, sender_id, message, reply_parent_message_id: parent }) {
    const channel = this.nameOf(broadcaster_id);
    const to = [...this.#messageIds].find((each) => each.startsWith(`${parent} `))?.split(" ")[1];
    const isTrusted = this.#badgesOf(channel, this.account).length > 0;
    const recent = this.posted.filter(({ at }) => Date.now() - at < 30_000);
    const last = isTrusted ? undefined : recent.findLast((each) => each.channel === channel);
    const breach = Object.entries({
      sender: sender_id !== this.ids[this.account],
      parent: !to,
      length: message.length > 500,
      command: /^[/.!]/.test(message),
      msg_ratelimit: recent.length >= (isTrusted ? 100 : 20) || Date.now() - last?.at < 1000,
      msg_duplicate: last?.message === message,
    }).find(([, isBroken]) => isBroken)?.[0];
    if (breach) this.breaches.push(breach);
    if (breach?.startsWith("msg_")) return [200, { data: [{ is_sent: false, drop_reason: { code: breach } }] }];
    if (breach) return refusal(breach === "length" ? 422 : 400, breach);
    this.posted.push({ channel, message, parent, to, at: Date.now() });
    const message_id = this.say(this.account, message, { channel, replyTo: to });
    return [200, { data: [{ message_id, is_sent: true, drop_reason: null }] }];
  }
}
