// Keeps Discord's list of commands the same as Pythia's, without ever standing in the way of answering.

import { type APIApplicationCommand, DiscordAPIError, RateLimitError, type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { COMMANDS } from "../../commands/index.ts";
import type { Config } from "../app/config.ts";
import { causeOf } from "../service/log.ts";
import { backoff, inSeconds } from "../service/waiting.ts";
import { COMMAND_IDS } from "./markdown.ts";
import { readPortal } from "./portal.ts";
import { EITHER_INSTALL, isRegistered, type Registration, registrationOf } from "./registration.ts";
import { BAD_TOKEN } from "./token.ts";

export interface RegistrarOptions extends Pick<Config, "guildId" | "publicKey"> {
  readonly rest: REST;
  readonly log: Logger;
  readonly applicationId: string;
  /** The start has failed: the token is refused, or there is no command and Discord will take none. */
  readonly hopeless: (why: string) => void;
}

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 3_600_000;
/** Each costs a request. In a bot with more servers, leftovers are found when somebody uses one. */
const MOST_SERVERS_SEARCHED = 10;

const statusOf = (error: unknown): number => (error instanceof DiscordAPIError ? error.status : 0);

function explained(error: unknown): string {
  if (error instanceof RateLimitError) return "Discord's rate limit for commands is reached.";
  if (statusOf(error) === 401) return BAD_TOKEN;
  if (statusOf(error) === 403)
    return "Discord refused access. If DISCORD_GUILD_ID is set, add the bot to that server first.";
  return `${statusOf(error) ? "Discord refused the commands" : "Discord is not answering"}: ${causeOf(error)}.`;
}

export class Registrar {
  private readonly told = new Set<string>();
  /** Servers that may hold commands from a time when DISCORD_GUILD_ID named them. */
  private readonly suspects = new Set<string>();
  private stopped = false;
  private inPlace = false;
  private hasNone = false;

  constructor(private readonly options: RegistrarOptions) {}

  private route(guildId?: string): `/${string}` {
    const { applicationId } = this.options;
    return guildId
      ? Routes.applicationGuildCommands(applicationId, guildId)
      : Routes.applicationCommands(applicationId);
  }

  private async list(guildId?: string): Promise<Registration[]> {
    return (await this.options.rest.get(this.route(guildId))) as Registration[];
  }

  private async installs(): Promise<typeof EITHER_INSTALL> {
    const { rest, log } = this.options;
    const { installs, problems } = await readPortal(rest, this.options).catch((error: unknown) => {
      if (statusOf(error) === 401) throw error;
      return { installs: EITHER_INSTALL, problems: [`The portal's settings were not checked: ${causeOf(error)}.`] };
    });
    for (const problem of problems.filter((each) => !this.told.has(each))) {
      this.told.add(problem);
      log.warn(problem);
    }
    return installs;
  }

  /** Deletes the commands of a scope that is not in use, which users would otherwise see twice. */
  private async clear(guildId?: string): Promise<void> {
    const { rest, log } = this.options;
    if (!(await this.list(guildId)).length) return;
    await rest.put(this.route(guildId), { body: [] });
    log.info({ scope: guildId ?? "global" }, "removed commands that showed twice");
  }

  private clearServer(guildId: string): void {
    this.clear(guildId).catch((error: unknown) => {
      this.suspects.delete(guildId);
      // A server that added only the bot user, and not its commands, refuses the question.
      if (statusOf(error) !== 403)
        this.options.log.warn({ scope: guildId, cause: causeOf(error) }, "commands may show twice in a server");
    });
  }

  /** Overwrites Discord's list only when it differs, and returns whether it did. */
  private async register(): Promise<boolean> {
    const { rest, guildId } = this.options;
    const wanted = registrationOf(COMMANDS, !guildId, await this.installs());
    const global = await this.list();
    this.hasNone = !global.length;
    const current = guildId ? await this.list(guildId) : global;
    this.hasNone &&= !current.length;
    const differs = !isRegistered(wanted, current, !guildId);
    const listed = differs ? await rest.put(this.route(guildId), { body: wanted }) : current;
    for (const { name, id } of Array.isArray(listed) ? (listed as APIApplicationCommand[]) : [])
      COMMAND_IDS.set(name, id);
    this.inPlace = true;
    if (guildId && global.length) await this.clear();
    for (const suspect of this.suspects) this.clearServer(suspect);
    return differs;
  }

  /** Tries now, and after a failure again later. Resolves after the first try, to whether it changed the list. */
  async start(failures = 0): Promise<boolean> {
    const { log, hopeless } = this.options;
    if (this.stopped) return false;
    try {
      const changed = await this.register();
      if (failures) log.info("the commands are registered");
      return changed;
    } catch (error) {
      const status = statusOf(error);
      if (!failures && (status === 401 || (status && this.hasNone))) hopeless(explained(error));
      if (this.stopped) return false;
      const asked = error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : 0;
      const pause = Math.max(asked, backoff(failures + 1, FIRST_PAUSE_MS, LONGEST_PAUSE_MS));
      log.warn(
        { cause: explained(error), retrySeconds: inSeconds(pause) },
        "the commands were not registered; those that Discord already has still work",
      );
      setTimeout(() => this.start(failures + 1), pause).unref();
      return false;
    }
  }

  stop(): void {
    this.stopped = true;
  }

  /** Looks for leftovers in these servers, once the global commands are there to take their place. */
  search(guildIds: readonly string[]): void {
    if (this.options.guildId || guildIds.length > MOST_SERVERS_SEARCHED) return;
    for (const guildId of guildIds.filter((id) => !this.suspects.has(id))) {
      this.suspects.add(guildId);
      if (this.inPlace) this.clearServer(guildId);
    }
  }
}
