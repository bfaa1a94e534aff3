import {
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  type APIMessage,
  ComponentType,
  embedLength,
  MessageFlags,
} from "discord.js";
import { present } from "../lists.ts";
import type { Details } from "../reply/brief.ts";
import { cutOf, detailsOf, firstPart } from "../reply/brief.ts";
import type { Reply } from "../reply/card.ts";
import { clipped } from "../words.ts";
import type { Row, Toggle } from "./controls.ts";
import { controlsOf, sharedControls, toggled } from "./controls.ts";
import { detailsEmbed, embedOf, LIMITS, PICTURE_NAME } from "./embed.ts";
import { isVeiled, veiled, veiledEmbed } from "./spoiler.ts";
import { ANY_PAGE, keeping } from "./stow.ts";
import { isBehind, isHere, type Step, stepOf } from "./trail.ts";

export type MessageData = APIInteractionResponseCallbackData;

export const NO_PINGS = { parse: [] };

/** A reply with no wiki page shows a long command line in its footer. */
const spareLines = ({ wiki, again = "" }: Reply): number =>
  wiki || again.length < 80 ? 0 : Math.ceil(again.length / 40) + 1;

export interface Framing {
  readonly content?: string;
  readonly mayShare?: boolean;
  /** The user who may delete it. */
  readonly owner?: string;
  /** The replies that it takes the place of. */
  readonly behind?: readonly Step[];
  /** The line that was asked, by which a refusal can be made again. */
  readonly asked?: string;
}

/** The first reply. */
export function messageOf(reply: Reply, { content, mayShare, owner, behind = [], asked }: Framing = {}): MessageData {
  const hides = reply.spoiler === true && !reply.private;
  const cut = cutOf(reply, spareLines(reply) + Number(content !== undefined) + Number(hides));
  const trail = reply.private || hides ? { here: stepOf(reply, asked), behind } : undefined;
  const { rows, kept, steps } = controlsOf(reply, { cut: detailsOf(reply, cut) && cut, trail, mayShare, owner });
  const page = reply.wiki ?? (steps.length ? ANY_PAGE : undefined);
  const message = {
    content,
    embeds: [embedOf(firstPart(reply, cut), [...kept, ...steps], page)],
    components: rows,
    attachments: reply.picture && [{ id: 0, filename: PICTURE_NAME, description: clipped(reply.picture.alt, 1024) }],
    flags: reply.private ? MessageFlags.Ephemeral : undefined,
    allowed_mentions: NO_PINGS,
  };
  return hides ? veiled(message) : message;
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
  const second = details && detailsEmbed(details, first);
  return {
    embeds: present([
      first,
      second && isVeiled(first) ? veiledEmbed(second, LIMITS.total - embedLength(first)) : second,
    ]),
    components: toggled(rowsOf(message), pressed),
    allowed_mentions: NO_PINGS,
  };
}

export const sharedBy = (userId: string): string => `Shared by <@${userId}>`;

/** A public copy of a private reply. It is copied, not asked again, so that a shared roll is the same roll. */
export function sharedCopy(message: APIMessage, userId: string, hides: boolean): MessageData {
  // What else the user looked at stays private.
  const isPublic = (line: string): boolean => !isBehind(line) && (hides || !isHere(line));
  const copy = {
    content: sharedBy(userId),
    embeds: message.embeds.map((embed) => keeping(copyOf(embed), isPublic)),
    components: sharedControls(rowsOf(message), userId),
    allowed_mentions: NO_PINGS,
  };
  return hides ? veiled(copy) : copy;
}
