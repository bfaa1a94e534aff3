import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
  WebSocketShardStatus,
} from "discord.js";
import type { Logger } from "pino";
import { causeOf } from "../service/log.ts";
import { inSeconds } from "../service/waiting.ts";
import { gatewayPause, Pacer } from "./reconnect.ts";
import { BAD_TOKEN } from "./token.ts";

export interface GatewayOptions {
  readonly token: string;
  readonly apiUrl?: string;
  readonly log: Logger;
  readonly receive: (payload: unknown) => void;
  /** Told the servers that the bot is a member of. */
  readonly joined: (guildIds: string[]) => void;
  /** Discord refuses the bot for good. */
  readonly lost: (why: string) => void;
}

/** The manager under a `Client`. What discord.js exports by that name is a wrapper that builds objects from events. */
type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** Its events, whose enum discord.js hides in the same way. */
interface Events {
  on(event: "dispatch", listener: (event: { shardId: number; data: GatewayDispatchPayload }) => void): unknown;
  on(event: "closed", listener: (event: { shardId: number; code: number }) => void): unknown;
  on(event: "error", listener: (event: { shardId: number; error: Error }) => void): unknown;
}

const FINAL_CODES: readonly number[] = [
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
];
const NO_CLOSE_FRAME = 1006;
/** After so long a pause there is nothing left to resume, and the session's own address may be what is down. */
const SESSION_MS = 30_000;

const closing = (code: number): string =>
  code === NO_CLOSE_FRAME ? "the connection failed or was cut" : `closed with code ${code}`;

/** The library's own goes on to log in over a connection that closed while it waited. */
async function throttlerFor(manager: Manager): Promise<IIdentifyThrottler> {
  const { session_start_limit } = await manager.fetchGatewayInformation();
  const throttler = new SimpleIdentifyThrottler(session_start_limit.max_concurrency);
  return { waitForIdentify: (id, signal) => throttler.waitForIdentify(id, signal).then(() => signal.throwIfAborted()) };
}

/** Runs its shards as usual, but hands the manager over just before they connect. */
class Handover extends SimpleShardingStrategy {
  constructor(
    private readonly takeOver: () => void,
    manager: Manager,
  ) {
    super(manager);
  }

  override async connect(): Promise<void> {
    this.takeOver();
    // A shard that fails reports it as an event and tries again by itself.
    super.connect().catch(() => {});
  }
}

/** No intents, and as many shards as Discord advises. The library keeps the connections; Pythia reads the events. */
export class Gateway {
  private readonly pacers = new Map<number, Pacer>();
  private readonly readyShards = new Set<number>();
  private client?: Client;
  private closed = false;

  constructor(private readonly options: GatewayOptions) {}

  private pacer(shard: number): Pacer {
    const pacer = this.pacers.get(shard) ?? new Pacer(this.options.log.child({ shard }));
    this.pacers.set(shard, pacer);
    return pacer;
  }

  private listen(manager: Manager, ready: () => void): void {
    const { receive, joined, lost } = this.options;
    // The client's listeners build a structure from each event, and throw on some that Discord really sends.
    const events = manager.removeAllListeners() as unknown as Events;
    events.on("dispatch", ({ shardId, data }) => {
      if (data.t === GatewayDispatchEvents.InteractionCreate) return receive(data.d);
      if (data.t === GatewayDispatchEvents.Resumed) return this.pacer(shardId).connected();
      if (data.t !== GatewayDispatchEvents.Ready) return;
      this.pacer(shardId).connected();
      if (this.readyShards.add(shardId).size === manager.options.shardCount) ready();
      joined(data.d.guilds.map(({ id }) => id));
    });
    events.on("error", ({ shardId, error }) => {
      this.pacer(shardId).cause = causeOf(error);
    });
    events.on("closed", ({ shardId, code }) => {
      if (code === GatewayCloseCodes.AuthenticationFailed) lost(BAD_TOKEN);
      if (FINAL_CODES.includes(code))
        lost(`Discord closed the connection for good, with code ${code} (${GatewayCloseCodes[code]}).`);
      this.pacer(shardId).cause ??= closing(code);
    });
  }

  /** An idle shard asks for its session just before it connects, which is the one place where it can be held back. */
  private pace(manager: Manager): void {
    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = async (shard) => {
      if ((await manager.fetchStatus()).get(shard) !== WebSocketShardStatus.Idle) return retrieveSessionInfo(shard);
      const pacer = this.pacer(shard);
      const pause = pacer.nextPause();
      await sleep(pause);
      if (pause > SESSION_MS) await manager.options.updateSessionInfo(shard, null);
      const session = await retrieveSessionInfo(shard);
      const gateway = session ? undefined : await manager.fetchGatewayInformation(pause > 0).catch(() => undefined);
      if (gateway) await pacer.spareToken(gateway.session_start_limit);
      return this.closed ? new Promise<never>(() => {}) : session;
    };
  }

  private logIn(ready: () => void): Promise<unknown> {
    const { token, apiUrl } = this.options;
    const buildStrategy = (manager: Manager): Handover =>
      new Handover(() => {
        this.listen(manager, ready);
        this.pace(manager);
      }, manager);
    this.client = new Client({
      intents: [],
      shards: "auto",
      rest: apiUrl ? { api: apiUrl } : {},
      ws: { buildStrategy, buildIdentifyThrottler: throttlerFor },
    });
    return this.client.login(token);
  }

  private async keepLoggingIn(ready: () => void): Promise<unknown> {
    const { log, lost } = this.options;
    for (let failures = 1; !this.closed; failures++) {
      try {
        return await this.logIn(ready);
      } catch (error) {
        if ((error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid) return lost(BAD_TOKEN);
        const pause = gatewayPause(failures);
        log.warn({ cause: causeOf(error), retrySeconds: inSeconds(pause) }, "the gateway is not connected");
        await sleep(pause);
      }
    }
  }

  /** Resolves once every shard is connected, however many attempts that takes. */
  open(): Promise<void> {
    return new Promise((ready) => this.keepLoggingIn(ready));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.client?.destroy();
  }
}
