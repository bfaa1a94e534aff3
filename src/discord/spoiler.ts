// Puts a finished message behind spoiler bars, so that a reply and a shared copy are hidden alike.
import { type APIEmbed, embedLength } from "discord.js";
import { present } from "../lists.ts";
import { withoutLeads } from "./controls.ts";
import { COLORS, fitted, LIMITS, PICTURE_NAME, pieces, UNTITLED } from "./embed.ts";
import { escaped } from "./markdown.ts";
import type { MessageData } from "./message.ts";
import { footerOf, pageOf, stowed, stowedIn } from "./stow.ts";
import { isHere } from "./trail.ts";

const BARS = "||";
/** The title, and the wiki page that it links to: the real ones may tell. */
const TITLE = "Spoiler";
/** Discord blurs a file of such a name, but only outside an embed. */
const HIDDEN_PICTURE = `SPOILER_${PICTURE_NAME}`;
const ROOM_FOR_DETAILS = 500;
const ROOM_FOR_APOLOGY = 100;

/** Any other description has its bars escaped. */
export const isVeiled = (embed: APIEmbed | undefined): boolean => embed?.description?.startsWith(BARS) ?? false;

/**
 * Code, quotes and emoji become text, as a client may draw them over the bars.
 * Discord ends a spoiler at the first two bars, escaped or not, so no bar may touch another.
 */
const flattened = (line: string): string =>
  line
    .replace(/\\.|`` (.+?) ``|`([^`]+)`/g, (all, wide?: string, narrow?: string) =>
      (wide ?? narrow) ? escaped((wide ?? narrow ?? "").trim()) : all,
    )
    .replace(/^> (.*)/, "*$1*")
    .replace(/^⚠️ /, "Warning: ")
    .replaceAll("|", "|\u200b");

function linesOf(embed: APIEmbed): string[] {
  const { title, description, fields = [] } = embed;
  const page = pageOf(embed)?.replaceAll("(", "%28").replaceAll(")", "%29");
  const texts = present([
    title && (page ? `[${title}](${page})` : title),
    description,
    ...fields.flatMap(({ name, value }) => [name !== UNTITLED && `**${name}**`, value]),
    ...footerOf(embed).map(escaped),
  ]);
  return texts.flatMap((text) => text.split("\n")).map(flattened);
}

/** All of an embed's text, in at most `room` characters. Titles and footers take no bars, so they move inside. */
export function veiledEmbed(embed: APIEmbed, room: number): APIEmbed {
  const barred = (text: string): string => BARS + text + BARS;
  const within = (size: number): number => size - 2 * BARS.length;
  const [first = UNTITLED, ...rest] = pieces(
    linesOf(embed),
    within(Math.min(room - ROOM_FOR_APOLOGY, LIMITS.description)),
  );
  const overflow = rest.flatMap((text) => text.split("\n")).filter(Boolean);
  const fields = pieces(overflow, within(LIMITS.value)).map((text) => ({ name: UNTITLED, value: barred(text) }));
  const description = barred(first);
  return { color: COLORS.plain, description, fields: fitted(fields, room - description.length) };
}

export function veiled(message: MessageData): MessageData {
  const [shown = {}, details] = message.embeds ?? [];
  const lines = stowedIn(shown);
  const first = {
    title: TITLE,
    url: stowed(lines, TITLE).url,
    ...veiledEmbed(shown, LIMITS.total - TITLE.length - ROOM_FOR_DETAILS),
  };
  return {
    ...message,
    embeds: present([first, details && veiledEmbed(details, LIMITS.total - embedLength(first))]),
    components: withoutLeads(message.components ?? [], lines.some(isHere)),
    attachments: message.attachments?.map(({ id }) => ({ id, filename: HIDDEN_PICTURE, description: "A chart" })),
  };
}
