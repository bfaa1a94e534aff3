// Twitch chat: EventSub over a WebSocket to read, and Helix to answer.
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../refusal.ts";
import { report } from "../service/log.ts";
import type { FrontEnd, Prepare, Service } from "../service/service.ts";
import { backoff } from "../service/waiting.ts";
import { Watch } from "../service/watch.ts";
import { Conversation } from "./conversation.ts";
import { Credentials } from "./credentials.ts";
import { Helix } from "./helix.ts";
import { messageOf } from "./message.ts";
import type { Account } from "./oauth.ts";
import { Reader } from "./reader.ts";
import { type App, readApp, readChannels } from "./settings.ts";
import { Speaker } from "./speaker.ts";
import { asTrouble } from "./trouble.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 120_000;

interface Parts {
  readonly self: Account;
  readonly reader: Reader;
  readonly speaker: Speaker;
}

class Twitch implements FrontEnd {
  private readonly app: App;
  private readonly channels: string[];
  private readonly answering = new Set<Promise<unknown>>();
  private credentials?: Credentials;
  private parts?: Parts;
  private isClosed = false;

  constructor(
    private readonly service: Service,
    private readonly giveUp: (why: string) => void,
  ) {
    this.channels = readChannels(service.config.read);
    this.app = readApp(service.config.read);
  }

  private hear(conversation: Conversation, event: unknown): void {
    const message = messageOf(event);
    if (!message) return;
    const work = conversation
      .hear(message)
      .catch((error: unknown) => report(this.service.log, error, "a request failed"))
      .finally(() => this.answering.delete(work));
    this.answering.add(work);
  }

  private async logIn(): Promise<Parts> {
    const { log } = this.service;
    this.credentials ??= await Credentials.load(this.app);
    const self = await this.credentials.validate();
    const watch = new Watch(log, "the Twitch login cannot be validated", "the Twitch login is validated again");
    this.credentials.validateHourly(
      () => watch.worked(),
      (error) => (error instanceof Refusal ? this.giveUp(error.message) : watch.failed(asTrouble(error).message)),
    );
    const helix = new Helix(this.app, this.credentials, self.id);
    const speaker = new Speaker(helix, log, this.giveUp);
    speaker.pace.trust(self.id, true);
    const reader: Reader = new Reader(helix, this.channels, (event) => this.hear(conversation, event), log);
    const conversation = new Conversation(this.service, self, speaker, (id) => reader.joined.has(id));
    return { self, reader, speaker };
  }

  private async stayConnected(ready: (fields: Record<string, unknown>) => void): Promise<void> {
    const watch = new Watch(this.service.log, "Twitch is not connected", "Twitch is connected again");
    for (let failures = 1; !this.isClosed; failures++) {
      try {
        this.parts ??= await this.logIn();
        if (this.isClosed) return;
        const { self, reader } = this.parts;
        await reader.run(this.app.events, () => {
          watch.worked();
          ready({ as: self.name, channels: [...reader.joined.values()] });
        });
      } catch (error) {
        if (this.isClosed) return;
        if (error instanceof Refusal) return this.giveUp(error.message);
        watch.failed(asTrouble(error).message);
      }
      // A welcome alone does not count, or a server that hangs up after each would be called without pause.
      if (this.parts?.reader.hasWorked) failures = 1;
      await sleep(backoff(failures, FIRST_PAUSE_MS, LONGEST_PAUSE_MS));
    }
  }

  start(): Promise<Record<string, unknown>> {
    return new Promise((resolve, reject) => this.stayConnected(resolve).catch(reject));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.parts?.reader.close();
    await Promise.all(this.answering);
    await this.parts?.speaker.close();
    await this.credentials?.close();
  }
}

export const prepare: Prepare = (service, giveUp) => new Twitch(service, giveUp);
