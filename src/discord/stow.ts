// Where a message keeps the command lines that are too long for a button's id.
import type { APIEmbed } from "discord.js";
import { wikiLink } from "../reply/card.ts";

const FOOTNOTE = "↻ ";
/** A link's fragment is never sent to the wiki, and takes no room on the screen. */
const FRAGMENT = "#pythia=";

export const ROOM_FOR_LINES = 1300;

/** In the title's link if there is one, else in the footer. */
export function stowed(lines: readonly string[], wiki: string | undefined): { url?: string; footnotes: string[] } {
  if (!wiki) return { footnotes: lines.map((line) => FOOTNOTE + line) };
  const fragment = lines.length ? FRAGMENT + Buffer.from(lines.join("\n")).toString("base64url") : "";
  return { url: wikiLink(wiki) + fragment, footnotes: [] };
}

export function stowedIn({ url = "", footer }: APIEmbed = {}): string[] {
  const [, encoded] = url.split(FRAGMENT);
  if (encoded) return Buffer.from(encoded, "base64url").toString().split("\n");
  return (footer?.text ?? "")
    .split("\n")
    .flatMap((line) => (line.startsWith(FOOTNOTE) ? line.slice(FOOTNOTE.length) : []));
}
