import {
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  type APIMessage,
  ComponentType,
  MessageFlags,
} from "discord.js";
import { present } from "../lists.ts";
import type { Details } from "../reply/brief.ts";
import { cutOf, detailsOf, firstPart } from "../reply/brief.ts";
import type { Reply } from "../reply/card.ts";
import { clipped } from "../words.ts";
import type { Row, Toggle } from "./controls.ts";
import { controlsOf, SHARE_ID, toggled } from "./controls.ts";
import { detailsEmbed, embedOf, PICTURE_NAME } from "./embed.ts";

export type MessageData = APIInteractionResponseCallbackData;

export const NO_PINGS = { parse: [] };

/** A reply with no wiki page shows a long command line in its footer. */
const spareLines = ({ wiki, again = "" }: Reply): number =>
  wiki || again.length < 80 ? 0 : Math.ceil(again.length / 40) + 1;

/** The first reply. */
export function messageOf(reply: Reply, content?: string, mayShare = true): MessageData {
  const cut = cutOf(reply, spareLines(reply) + Number(content !== undefined));
  const { rows, kept } = controlsOf(reply, mayShare, detailsOf(reply, cut) && cut);
  return {
    content,
    embeds: [embedOf(firstPart(reply, cut), kept)],
    components: rows,
    attachments: reply.picture && [{ id: 0, filename: PICTURE_NAME, description: clipped(reply.picture.alt, 1024) }],
    flags: reply.private ? MessageFlags.Ephemeral : undefined,
    allowed_mentions: NO_PINGS,
  };
}

const rowsOf = ({ components = [] }: APIMessage): Row[] =>
  components.filter((row) => row.type === ComponentType.ActionRow);

/** Without what Discord adds to an embed that it has shown. */
const copyOf = ({ title, url, description, color, fields, footer }: APIEmbed): APIEmbed => ({
  title,
  url,
  description,
  color,
  fields,
  footer,
});

/** The pressed message with its details opened, or without them. Its first embed stays as it was sent. */
export function toggledCopy(message: APIMessage, pressed: Toggle, details?: Details): MessageData {
  const first = copyOf(message.embeds[0] ?? {});
  return {
    embeds: present([first, details && detailsEmbed(details, first)]),
    components: toggled(rowsOf(message), pressed),
    allowed_mentions: NO_PINGS,
  };
}

/** A public copy of a private reply. It is copied, not asked again, so that a shared roll is the same roll. */
export function sharedCopy(message: APIMessage, userId: string): MessageData {
  const rows = rowsOf(message).map((row) => ({
    ...row,
    components: row.components.filter((control) => !("custom_id" in control && control.custom_id === SHARE_ID)),
  }));
  return {
    content: `Shared by <@${userId}>`,
    embeds: message.embeds.map(copyOf),
    components: rows.filter((row) => row.components.length),
    allowed_mentions: NO_PINGS,
  };
}
