// Buttons and menus keep their whole question in the message, so they outlive a restart.
// An id is `1|verb|option|line`. A line too long for an id goes in the footer, and the id holds its number there.
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { type Menu, type Reply, VERBS, type Verb, wikiLink, wikiSearchLink } from "../reply/card.ts";
import { clipped } from "../words.ts";

const FORMAT = "1";
const LONGEST_ID = 100;
const ROOM_IN_FOOTER = 1800;
const KEPT_MARK = "↻ ";
const PER_ROW = 5;
const MOST_CHOICES = 25;

export const SHARE_ID = `${FORMAT}|share`;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Controls {
  readonly rows: Row[];
  /** Lines for the embed's footer. */
  readonly kept: string[];
}

export interface Press {
  readonly verb: Verb;
  readonly line: string;
  /** The option that a menu's choice fills. */
  readonly option: string;
}

function idFor({ verb, option, line }: Press, kept: string[]): string | undefined {
  const start = `${FORMAT}|${verb}|${option}|`;
  if (start.length + line.length <= LONGEST_ID) return start + line;
  const entry = KEPT_MARK + line;
  if (!kept.includes(entry)) {
    if ([...kept, entry].join("\n").length > ROOM_IN_FOOTER) return undefined;
    kept.push(entry);
  }
  return start + kept.indexOf(entry);
}

/** What a pressed control asks for, unless its id is forged or from a format that no longer exists. */
export function readPress(id: string, footer: string): Press | undefined {
  const [, format, word, option = "", rest = ""] = /^(\w+)\|(\w+)\|([\w-]*)\|(.+)$/.exec(id) ?? [];
  const verb = VERBS.find((known) => known === word);
  const kept = footer.split("\n").filter((line) => line.startsWith(KEPT_MARK));
  const line = /^\d+$/.test(rest) ? kept[Number(rest)]?.slice(KEPT_MARK.length) : rest;
  return format === FORMAT && verb && line?.startsWith("/") ? { verb, option, line } : undefined;
}

function menuRows({ prompt, line, option, choices }: Menu, kept: string[]): Row[] {
  const id = idFor({ verb: "ask", option, line }, kept);
  const options = [...new Set(choices)]
    .filter(({ length }) => length <= LONGEST_ID)
    .slice(0, MOST_CHOICES)
    .map((value) => ({ label: value, value }));
  if (!id || !options.length) return [];
  const placeholder = choices.length > MOST_CHOICES ? `${prompt} (first ${MOST_CHOICES} of ${choices.length})` : prompt;
  const menu = { type: ComponentType.StringSelect, custom_id: id, placeholder, options } as const;
  return [{ type: ComponentType.ActionRow, components: [menu] }];
}

function button(label: string, id: string, primary = false): APIButtonComponent {
  const style = primary ? ButtonStyle.Primary : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label: clipped(label, 80), custom_id: id };
}

export function controlsOf(reply: Reply, mayShare: boolean): Controls {
  const kept: string[] = [];
  const buttons = reply.actions.flatMap(({ label, verb, line }) => {
    const id = idFor({ verb, option: "", line }, kept);
    return id ? [button(label, id, verb === "roll")] : [];
  });
  if (mayShare && reply.private && !reply.error && !reply.picture) buttons.push(button("Share", SHARE_ID));
  const url = reply.search ? wikiSearchLink(reply.search) : reply.wiki && wikiLink(reply.wiki);
  if (url)
    buttons.push({
      type: ComponentType.Button,
      style: ButtonStyle.Link,
      label: reply.search ? "Search the wiki" : "Wiki",
      url,
    });
  const rows = reply.menu ? menuRows(reply.menu, kept) : [];
  for (let i = 0; i < buttons.length; i += PER_ROW) {
    rows.push({ type: ComponentType.ActionRow, components: buttons.slice(i, i + PER_ROW) });
  }
  return { rows, kept };
}
