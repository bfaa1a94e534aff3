import { type APIInteractionResponseCallbackData, type APIMessage, ComponentType, MessageFlags } from "discord.js";
import type { Reply } from "../reply/card.ts";
import { clipped } from "../words.ts";
import { controlsOf, SHARE_ID } from "./controls.ts";
import { embedOf, PICTURE_NAME } from "./embed.ts";

export type MessageData = APIInteractionResponseCallbackData;

export const NO_PINGS = { parse: [] };

export function messageOf(reply: Reply, content?: string, mayShare = true): MessageData {
  const { rows, kept } = controlsOf(reply, mayShare);
  return {
    content,
    embeds: [embedOf(reply, kept)],
    components: rows,
    attachments: reply.picture && [{ id: 0, filename: PICTURE_NAME, description: clipped(reply.picture.alt, 1024) }],
    flags: reply.private ? MessageFlags.Ephemeral : undefined,
    allowed_mentions: NO_PINGS,
  };
}

/** A public copy of a private reply. It is copied, not asked again, so that a shared roll is the same roll. */
export function sharedCopy({ embeds, components = [] }: APIMessage, userId: string): MessageData {
  const rows = components
    .filter((row) => row.type === ComponentType.ActionRow)
    .map((row) => ({
      ...row,
      components: row.components.filter((control) => !("custom_id" in control && control.custom_id === SHARE_ID)),
    }));
  return {
    content: `Shared by <@${userId}>`,
    embeds: embeds.map(({ title, description, color, fields, footer }) => ({
      title,
      description,
      color,
      fields,
      footer,
    })),
    components: rows.filter((row) => row.components.length),
    allowed_mentions: NO_PINGS,
  };
}
