import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  type APIInteractionResponse,
  DiscordAPIError,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { within } from "../deadline.ts";
import type { Handler } from "./handler.ts";
import { type MessageData, NO_PINGS } from "./message.ts";
import type { Progress, Response } from "./response.ts";

/** Discord drops an interaction after 3 seconds; this leaves one for the network. */
export const PATIENCE_MS = 2000;
const RETRIES_MS = [250, 750, 2000];
const ANSWERED_IN_PRIVATE = { content: "Answered in private.", allowed_mentions: NO_PINGS };

/** Sends an interaction's first response. */
export type Acknowledge = (body: APIInteractionResponse, files?: RawFile[]) => Promise<unknown>;

/** Whether Discord objects to the message itself, so that another might do. */
const isRefused = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  [400, 403, 413].includes(error.status) &&
  error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

/** A 404 is worth another try too: a deferral in an HTTP response can be overtaken by the call that follows it. */
async function persistently(call: () => Promise<unknown>): Promise<unknown> {
  for (const pause of RETRIES_MS) {
    try {
      return await call();
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status !== 404) throw error;
      await sleep(pause);
    }
  }
  return call();
}

/** Two people may press Delete at once, so a message that is already gone is no failure. */
const deleteOriginal = ({ application_id, token }: APIInteraction, rest: REST): Promise<unknown> =>
  persistently(async () => {
    try {
      await rest.delete(Routes.webhookMessage(application_id, token), { auth: false });
    } catch (error) {
      if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage)) throw error;
    }
  });

type Send = (response: Response) => Promise<unknown>;

/** The way to finish a deferral, which has already fixed who sees the original message. */
function finishing(
  { application_id, token }: APIInteraction,
  rest: REST,
  { private: deferredPrivately, inPlace }: Progress,
): Send {
  const original = Routes.webhookMessage(application_id, token);
  const edit = (data: MessageData, files?: RawFile[]): Promise<unknown> =>
    persistently(() => rest.patch(original, { body: { ...data, flags: undefined }, files, auth: false }));
  let withdrawn: Promise<unknown> | undefined;
  return async ({ body, files }) => {
    const data = "data" in body ? (body.data as MessageData) : {};
    const followUp = (): Promise<unknown> =>
      persistently(() => rest.post(Routes.webhook(application_id, token), { body: data, files, auth: false }));
    // After a press, the original is the pressed message, which a refusal must leave alone.
    if (inPlace) return body.type === InteractionResponseType.UpdateMessage ? edit(data, files) : followUp();
    if (deferredPrivately || !((data.flags ?? 0) & MessageFlags.Ephemeral)) return edit(data, files);
    // While the public "thinking" stands, Discord would put a follow-up in its place.
    withdrawn ??= persistently(() => rest.delete(original, { auth: false })).catch(() => edit(ANSWERED_IN_PRIVATE));
    await withdrawn;
    return followUp();
  };
}

/** The one place that answers. A prompt answer goes out directly; a late one is deferred and then filled in. */
export async function deliver(
  interaction: APIInteraction,
  handler: Pick<Handler, "respond" | "undelivered">,
  rest: REST,
  acknowledge: Acknowledge,
): Promise<unknown> {
  const progress: Progress = { private: false };
  const pending = handler.respond(interaction, progress);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return acknowledge((await pending).body);
  let send: Send = ({ body, files }) => acknowledge(body, files);
  if (!(await within(PATIENCE_MS, pending))) {
    const flags = progress.private ? MessageFlags.Ephemeral : undefined;
    send = finishing(interaction, rest, { ...progress });
    await acknowledge(
      progress.inPlace
        ? { type: InteractionResponseType.DeferredMessageUpdate }
        : { type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags } },
    );
  }
  try {
    const response = await pending;
    await send(response);
    if (!response.deletes) return undefined;
  } catch (error) {
    if (isRefused(error)) return send(handler.undelivered(error));
    throw error;
  }
  return deleteOriginal(interaction, rest);
}
