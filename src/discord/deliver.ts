import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from "discord.js";
import type { Handler, Response } from "./handler.ts";

/** Discord drops an interaction after 3 seconds; this leaves one for the network. */
export const PATIENCE_MS = 2000;

/** Sends an interaction's first response. */
export type Acknowledge = (body: APIInteractionResponse, files?: RawFile[]) => Promise<unknown>;

function within(milliseconds: number, response: Promise<Response>): Promise<Response | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    response.then(resolve).finally(() => clearTimeout(timer));
  });
}

/** The one place that answers. A prompt answer goes out directly; a late one is deferred and then filled in. */
export async function deliver(
  interaction: APIInteraction,
  handler: Pick<Handler, "respond">,
  rest: REST,
  acknowledge: Acknowledge,
): Promise<unknown> {
  const progress = { private: false };
  const pending = handler.respond(interaction, progress);
  const canDefer = interaction.type !== InteractionType.ApplicationCommandAutocomplete;
  const prompt = await (canDefer ? within(PATIENCE_MS, pending) : pending);
  if (prompt) return acknowledge(prompt.body, prompt.files);
  const flags = progress.private ? MessageFlags.Ephemeral : undefined;
  await acknowledge({ type: InteractionResponseType.DeferredChannelMessageWithSource, data: { flags } });
  const { body, files } = await pending;
  // Whether a message is private is fixed by the deferral, and an edit may not restate it.
  const edit = { ...("data" in body ? body.data : {}), flags: undefined };
  return rest.patch(Routes.webhookMessage(interaction.application_id, interaction.token), {
    body: edit,
    files,
    auth: false,
  });
}
