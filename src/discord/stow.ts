// Where a message keeps the command lines that are too long for a button's id.
import type { APIEmbed } from "discord.js";
import { wikiLink } from "../reply/card.ts";

const FOOTNOTE = "↻ ";
/** A link's fragment is never sent to the wiki, and takes no room on the screen. */
const FRAGMENT = "#pythia=";

export const ROOM_FOR_LINES = 1300;
/** For a reply that has no page of its own, but needs a link to stow in. */
export const ANY_PAGE = "Main Page";

const fragmentOf = (lines: readonly string[]): string =>
  lines.length ? FRAGMENT + Buffer.from(lines.join("\n")).toString("base64url") : "";

/** In the title's link if there is one, else in the footer. */
export function stowed(lines: readonly string[], wiki: string | undefined): { url?: string; footnotes: string[] } {
  if (!wiki) return { footnotes: lines.map((line) => FOOTNOTE + line) };
  return { url: wikiLink(wiki) + fragmentOf(lines), footnotes: [] };
}

export function stowedIn({ url = "", footer }: APIEmbed = {}): string[] {
  const [, encoded] = url.split(FRAGMENT);
  if (encoded) return Buffer.from(encoded, "base64url").toString().split("\n");
  return (footer?.text ?? "")
    .split("\n")
    .flatMap((line) => (line.startsWith(FOOTNOTE) ? line.slice(FOOTNOTE.length) : []));
}

/** The link to a reply's own page, without what is stowed in it. */
export function pageOf({ url = "" }: APIEmbed): string | undefined {
  const [page] = url.split(FRAGMENT);
  return page && page !== wikiLink(ANY_PAGE) ? page : undefined;
}

/** The footer's lines, without those that are stowed in it. */
export const footerOf = ({ footer }: APIEmbed): string[] =>
  footer?.text.split("\n").filter((line) => !line.startsWith(FOOTNOTE)) ?? [];

/** The embed, with only some of the lines in its link. */
export function keeping(embed: APIEmbed, keep: (line: string) => boolean): APIEmbed {
  if (!embed.url?.includes(FRAGMENT)) return embed;
  const lines = stowedIn(embed).filter(keep);
  return { ...embed, url: lines.length ? (pageOf(embed) ?? wikiLink(ANY_PAGE)) + fragmentOf(lines) : pageOf(embed) };
}
