// One EventSub session. Twurple's listener retries a dead reconnect address for ever, and never a failed subscription.
import { WebSocket } from "undici";
import * as z from "zod/mini";
import { parsed, TIMEOUT_MS } from "./http.ts";

const FRAME = z.object({
  metadata: z.object({ message_type: z.string() }),
  payload: z.object({
    session: z.optional(
      z.object({
        id: z.string(),
        keepalive_timeout_seconds: z.nullish(z.number()),
        reconnect_url: z.nullish(z.string()),
      }),
    ),
    subscription: z.optional(
      z.object({ status: z.string(), condition: z.object({ broadcaster_user_id: z.string() }) }),
    ),
    event: z.optional(z.unknown()),
  }),
});

/** A keepalive is due just as the time runs out, and has still to travel. */
const PATIENCE = 1.5;

export interface Listener {
  readonly event: (event: unknown) => void;
  readonly revoked: (channelId: string, why: string) => void;
  /** The session has been welcomed, or has ended. */
  readonly changed: () => void;
}

export class Session {
  id?: string;
  /** Why it ended, once it has. */
  ended?: string;
  /** Whether anything has followed the welcome. */
  hasWorked = false;
  /** While Twitch moves the session there are two, and the last is the one that counts. */
  private sockets: WebSocket[] = [];
  private silenceMs = TIMEOUT_MS;
  private timer?: NodeJS.Timeout;

  constructor(
    url: string,
    private readonly listener: Listener,
  ) {
    this.connect(url);
  }

  private connect(url: string): void {
    const socket = new WebSocket(url);
    this.sockets.push(socket);
    const lost = (why: string): unknown => socket === this.sockets.at(-1) && this.end(why);
    socket.onmessage = ({ data }) => this.ended ?? this.receive(socket, String(data));
    socket.onerror = () => lost("the connection failed");
    socket.onclose = ({ code }) => lost(`the connection closed with code ${code}`);
    this.expect("welcome", TIMEOUT_MS);
  }

  private expect(what: string, milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(`no ${what} came`), milliseconds);
  }

  private receive(socket: WebSocket, text: string): void {
    const frame = FRAME.safeParse(parsed(text)).data;
    if (!frame) return;
    const type = frame.metadata.message_type;
    const { session, subscription, event } = frame.payload;
    if (type === "session_welcome" && session) {
      this.id = session.id;
      this.silenceMs = (session.keepalive_timeout_seconds ?? 10) * 1000 * PATIENCE;
      for (const old of this.sockets.splice(0, this.sockets.length - 1)) old.close();
      this.listener.changed();
    } else this.hasWorked = true;
    if (socket === this.sockets.at(-1)) this.expect("keepalive", this.silenceMs);
    if (type === "notification") this.listener.event(event);
    if (type === "revocation" && subscription)
      this.listener.revoked(subscription.condition.broadcaster_user_id, subscription.status);
    if (type === "session_reconnect") {
      const url = session?.reconnect_url ?? "";
      if (/^wss?:/.test(url) && URL.canParse(url)) this.connect(url);
      else this.end("a reconnect had no address");
    }
  }

  end(why: string): void {
    if (this.ended) return;
    this.ended = why;
    clearTimeout(this.timer);
    for (const socket of this.sockets.splice(0)) socket.close();
    this.listener.changed();
  }
}
