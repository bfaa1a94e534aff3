// Reads the message on which the menu's entry was used.
import { type APIEmbed, type APIMessage, MessageFlags } from "discord.js";
import { present } from "../lists.ts";

type Source = Partial<Pick<APIMessage, "content" | "embeds" | "components" | "poll">>;

export interface Target {
  readonly text: string;
  /** Others cannot see it, or some of it, so an answer in public would give it away. */
  readonly hidden: boolean;
}

const SPOILER = /\|\|(.+?)\|\|/gs;

/** The parts of a layout component that hold text. Buttons and menus have none of them. */
interface Layout {
  readonly type: number;
  readonly content?: string;
  readonly spoiler?: boolean | null;
  readonly components?: readonly Layout[];
}

function layoutText({ content, spoiler, components = [] }: Layout): string {
  const text = present([content, ...components.map(layoutText)]).join("\n");
  return spoiler && text ? `||${text}||` : text;
}

const embedTexts = ({ title, description, fields = [], footer }: APIEmbed): (string | undefined)[] => [
  title,
  description,
  ...fields.flatMap(({ name, value }) => [name, value]),
  footer?.text,
];

function textsOf({ content = "", embeds = [], components = [], poll }: Source): string[] {
  // The preview of a link is not the author's words, so it counts only where there are none.
  const hasWords = /\S/.test(content.replace(/https?:\/\/\S+/g, ""));
  return present([
    content,
    ...embeds.filter(({ type = "rich" }) => type === "rich" || !hasWords).flatMap(embedTexts),
    ...components.map(layoutText),
    poll?.question.text,
  ]);
}

export function targetOf(message: APIMessage): Target {
  const forwarded = (message.message_snapshots ?? []).map((snapshot) => snapshot.message);
  const marked = [message, ...forwarded].flatMap(textsOf).join("\n");
  const text = marked.replace(SPOILER, "$1");
  return { text: text.trim(), hidden: text !== marked || Boolean((message.flags ?? 0) & MessageFlags.Ephemeral) };
}
